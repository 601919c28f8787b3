/** The stages report a `Text`, which the front end spells out for its listener. */
export type ProgressEvent<Message = string> = 
/** A stage has begun: "Signing Demo.app". */
{
    readonly type: 'step';
    readonly message: Message;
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
    readonly message: Message;
    /** Shared by messages that say the same of different files. A brief log has only the first. */
    readonly topic?: string;
}
/** Only for `--verbose`. */
 | {
    readonly type: 'detail';
    readonly message: Message;
}
/** Must be seen even with `--quiet`, such as the id that resumes a submission. */
 | {
    readonly type: 'notice';
    readonly message: Message;
    /** The run waits for someone to run this elsewhere. The message holds it too. */
    readonly command?: string;
};
