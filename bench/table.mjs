/** Prints rows with like keys as a Markdown table. */
export function printTable(rows) {
  const columns = Object.keys(rows[0] ?? {});
  for (const cells of [columns, columns.map(() => '---'), ...rows.map(Object.values)]) {
    console.log(`| ${cells.join(' | ')} |`);
  }
}
