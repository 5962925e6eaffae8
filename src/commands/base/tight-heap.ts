/**
 * Has V8 collect garbage once the heap has grown by half. Left alone it waits for up to four times what is in use, and
 * each round of pairing leaves the last one's survey behind. For the command line only: a library leaves V8 to its host.
 */
export function keepHeapTight(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=50')
}
