let audio: AudioContext | undefined

/** A browser stays silent unless this has been called during a tap. */
export function allowChime(): void {
  audio ??= new AudioContext()
  void audio.resume()
}

/** Two soft notes, a fifth apart. */
export function chime(): void {
  if (!audio) return
  for (const [rank, frequency] of [660, 990].entries()) {
    const start = audio.currentTime + rank * 0.15
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)]
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.6)
    note.connect(volume).connect(audio.destination)
    note.start(start)
    note.stop(start + 0.6)
  }
}
