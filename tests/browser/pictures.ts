/** A valley with its river, as a file. */
export async function drawn(page, name, width, height) {
  const address = await page.evaluate(
    ([width, height]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height })
      const pen = canvas.getContext('2d')
      pen.scale(width / 300, height / 200)
      pen.fillStyle = '#e3d3a8'
      pen.fillRect(0, 0, 300, 200)
      pen.fillStyle = '#6d8a52'
      pen.fill(new Path2D('M0 0H130Q110 70 0 90ZM300 200H170Q220 110 300 120Z'))
      Object.assign(pen, { strokeStyle: '#5b8fb0', lineWidth: 9 })
      pen.stroke(new Path2D('M220 -9Q130 70 160 110T90 209'))
      return canvas.toDataURL()
    },
    [width, height],
  )
  return { name, mimeType: 'image/png', buffer: Buffer.from(address.split(',')[1], 'base64') }
}
