/** Where the page asks for the recording that `boardsight open` was given. */
export const RECORDING_PATH = 'recording';

/** The file's name, URL-encoded. It is missing if no file was given. */
export const FILE_NAME_HEADER = 'x-file-name';
