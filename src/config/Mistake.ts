/** One thing to mend, and where it stands if that is known. Lines and columns count from 1. */
export interface Problem {
  file?: string | undefined;
  line?: number | undefined;
  column?: number | undefined;
  message: string;
}

/** `file:line:column`, or as much of it as is known. */
export function placeOf({ file, line, column }: Omit<Problem, 'message'>): string {
  return [file, line, column].filter((part) => part !== undefined).join(':');
}

/** An error that is the user's to mend. Its message has a line for each problem and is shown without a stack. */
export class Mistake extends Error {
  override readonly name: string = 'Mistake';
  readonly problems: readonly Problem[];

  constructor(problems: string | Problem | readonly Problem[]) {
    const list: Problem[] = typeof problems === 'string' ? [{ message: problems }] : [problems].flat();
    super(list.map((problem) => [placeOf(problem), problem.message].filter(Boolean).join(': ')).join('\n'));
    this.problems = list;
  }
}
