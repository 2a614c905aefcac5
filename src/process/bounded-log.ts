/** Keeps the start and the end of an output of any length. */
export class BoundedLog {
  private head = '';
  private tail = '';
  private dropped = 0;

  constructor(private readonly most: number) {}

  append(text: string): void {
    const room = Math.max(0, Math.floor(this.most / 2) - this.head.length);
    this.head += text.slice(0, room);
    this.tail += text.slice(room);
    // Trimming copies the whole tail, so it waits until that has doubled.
    if (this.tail.length > this.most) this.trim();
  }

  toString(): string {
    this.trim();
    const gap = this.dropped > 0 ? `\n[${this.dropped} characters left out]\n` : '';
    return this.head + gap + this.tail;
  }

  private trim(): void {
    const excess = Math.max(0, this.head.length + this.tail.length - this.most);
    this.dropped += excess;
    this.tail = this.tail.slice(excess);
  }
}

export function boundLog(text: string, most: number): string {
  const log = new BoundedLog(most);
  log.append(text);
  return log.toString();
}
