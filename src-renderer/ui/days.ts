/** The local time at which a day starts, given as a date box gives it. Null for an empty box. */
export function startOfDay(date: string, daysLater = 0): number | null {
  const start = new Date(`${date}T00:00`);
  return Number.isNaN(start.getTime()) ? null : start.setDate(start.getDate() + daysLater);
}
