export type ProgressEvent = 
/** A stage has begun: "Signing Demo.app". */
{
    readonly type: 'step';
    readonly message: string;
}
/** How far the current stage has come. */
 | {
    readonly type: 'progress';
    readonly done: number;
    readonly total: number;
    readonly unit: 'bytes' | 'items';
}
/** Worth a line in the log: a choice that was made, a retry. */
 | {
    readonly type: 'info';
    readonly message: string;
}
/** Only for `--verbose`. */
 | {
    readonly type: 'detail';
    readonly message: string;
}
/** Must be seen even with `--quiet`, such as the id that resumes a submission. */
 | {
    readonly type: 'notice';
    readonly message: string;
    /** The run waits for someone to run this elsewhere. The message holds it too. */
    readonly command?: string;
};
