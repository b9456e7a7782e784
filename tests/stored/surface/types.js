// Events and the server's answers have types and no schemas, so their shapes are read from the built declarations.
import { fileURLToPath } from 'node:url'
import { API, ModuleKind, SymbolFlags } from 'typescript/sync'
import { lineOf } from './lines.js'

const declarations = (file) => fileURLToPath(new URL(`../../../dist/${file}.d.ts`, import.meta.url))
const branchesOf = (type) => (type.isUnionType() ? type.getTypes() : [type])
const maxDepth = 3

/** `name?` is a field that may be absent. */
function shapeLines(checker, name, type, depth = 0) {
  const values = branchesOf(type).flatMap((each) => (each.isStringLiteralType() ? [each.value] : []))
  if (values.length > 0) return [lineOf(`${name} is among`, values)]
  const objects = branchesOf(type).filter((each) => each.isObjectType() || each.isIntersectionType())
  if (depth === maxDepth || objects.length !== 1 || objects[0].getSymbol()?.name === 'Blob') return []
  const [object] = objects
  if (checker.isArrayLikeType(object)) {
    const [item] = object.isTypeReference() ? checker.getTypeArguments(object) : []
    return item ? shapeLines(checker, `${name} *`, item, depth) : []
  }
  const fields = checker.getPropertiesOfType(object)
  const named = fields.map((field) => (field.flags & SymbolFlags.Optional ? `${field.name}?` : field.name))
  const inner = fields.filter((field) => field.name !== 'type' && field.name !== 'rule')
  return [
    lineOf(`${name} has`, named),
    ...inner.flatMap((field) =>
      shapeLines(checker, `${name} ${field.name}`, checker.getTypeOfSymbol(field), depth + 1),
    ),
  ]
}

/** `types` lists [what to call it, its file in dist, its name]. A union gives a shape for each `type` field. */
export function typeLines(types) {
  const api = new API()
  try {
    const files = [...new Set(types.map(([, file]) => declarations(file)))]
    const program = api.createProgram(files, { strict: true, module: ModuleKind.NodeNext, types: [] })
    const { checker } = program.getProject()
    return types.flatMap(([name, file, exported]) => {
      const module = checker.getSymbolAtLocation(program.getSourceFile(declarations(file)))
      const type = checker.getDeclaredTypeOfSymbol(checker.getMemberInModuleExports(module, exported))
      if (exported === 'Routes') {
        return checker.getPropertiesOfType(type).flatMap((route) => {
          const result = checker.getTypeOfPropertyOfType(checker.getTypeOfSymbol(route), 'result')
          return shapeLines(checker, `${name} ${route.name}`, result)
        })
      }
      return branchesOf(type).flatMap((branch) => {
        const tag = checker.getTypeOfPropertyOfType(branch, 'type')
        const names = tag ? branchesOf(tag).map(({ value }) => `${name} ${value}`) : [name]
        return names.flatMap((each) => shapeLines(checker, each, branch))
      })
    })
  } finally {
    api.close()
  }
}
