#include "wide.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/process.h"

enum {
    PIPE_BYTES = 256 * 1024,
    MOST_WRITTEN = 4096, // a pipe that does not wait takes nothing of a write that does not fit
};

// The job holds all that the program starts, and kills it when our handle closes.
struct OsProcess {
    HANDLE job, shell, input, output;
};

static void close_handle(HANDLE *handle) {
    if (*handle != NULL) {
        CloseHandle(*handle);
        *handle = NULL;
    }
}

static bool make_job(OsProcess *process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    process->job = CreateJobObjectW(NULL, NULL);
    return process->job != NULL &&
           SetInformationJobObject(process->job, JobObjectExtendedLimitInformation, &limits,
                                   sizeof limits);
}

// `theirs` gets the program's input, output and errors. A window may have nowhere for the last.
static bool make_pipes(OsProcess *process, HANDLE theirs[3]) {
    DWORD mode = PIPE_NOWAIT;
    HANDLE self = GetCurrentProcess();
    if (!DuplicateHandle(self, GetStdHandle(STD_ERROR_HANDLE), self, &theirs[2], 0, TRUE,
                         DUPLICATE_SAME_ACCESS)) {
        theirs[2] = NULL;
    }
    return CreatePipe(&theirs[0], &process->input, NULL, PIPE_BYTES) &&
           CreatePipe(&process->output, &theirs[1], NULL, 0) &&
           SetNamedPipeHandleState(process->input, &mode, NULL, NULL) &&
           SetHandleInformation(theirs[0], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
           SetHandleInformation(theirs[1], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
}

static bool run_shell(OsProcess *process, const char *command, STARTUPINFOEXW *startup) {
    char line[2 * OS_PATH_CAPACITY];
    WidePath wide;
    wchar_t shell[MAX_PATH + sizeof "\\cmd.exe"];
    PROCESS_INFORMATION started;
    if (snprintf(line, sizeof line, "cmd.exe /d /s /c \"%s\"", command) >= (int)sizeof line) {
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        return false;
    }
    const UINT length = GetSystemDirectoryW(shell, MAX_PATH);
    if (length == 0 || length >= MAX_PATH || !wide_from_text(&wide, line)) {
        return false;
    }
    wcscpy(shell + length, L"\\cmd.exe");
    const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_SUSPENDED |
                        (GetConsoleCP() == 0 ? CREATE_NO_WINDOW : 0);
    if (!CreateProcessW(shell, wide.text, NULL, NULL, TRUE, flags, NULL, NULL,
                        &startup->StartupInfo, &started)) {
        return false;
    }
    process->shell = started.hProcess;
    const bool running = AssignProcessToJobObject(process->job, process->shell) &&
                         ResumeThread(started.hThread) != (DWORD)-1;
    CloseHandle(started.hThread);
    return running;
}

// Of all our handles it inherits these alone.
static bool run_with(OsProcess *process, const char *command, HANDLE theirs[3]) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW startup = {.StartupInfo = {.cb = sizeof startup,
                                              .dwFlags = STARTF_USESTDHANDLES,
                                              .hStdInput = theirs[0],
                                              .hStdOutput = theirs[1],
                                              .hStdError = theirs[2]},
                              .lpAttributeList = malloc(size)};
    bool running = false;
    if (startup.lpAttributeList != NULL &&
        InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size)) {
        running = UpdateProcThreadAttribute(
                      startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, theirs,
                      (theirs[2] != NULL ? 3 : 2) * sizeof(HANDLE), NULL, NULL) &&
                  run_shell(process, command, &startup);
        DeleteProcThreadAttributeList(startup.lpAttributeList);
    }
    free(startup.lpAttributeList);
    return running;
}

OsProcess *os_process_start(const char *command, Error *error) {
    OsProcess *process = calloc(1, sizeof *process);
    if (process == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    HANDLE theirs[3] = {NULL, NULL, NULL};
    if (!make_job(process) || !make_pipes(process, theirs) || !run_with(process, command, theirs)) {
        error_set(error, "system error %lu", GetLastError());
        os_process_end(process);
        process = NULL;
    }
    for (size_t i = 0; i < 3; i++) {
        close_handle(&theirs[i]);
    }
    return process;
}

bool os_process_write(OsProcess *process, const void *bytes, size_t size, size_t *moved) {
    DWORD written = 0;
    const bool open = WriteFile(process->input, bytes,
                                size < MOST_WRITTEN ? (DWORD)size : MOST_WRITTEN, &written, NULL);
    *moved = written;
    return open;
}

bool os_process_read(OsProcess *process, void *bytes, size_t capacity, size_t *moved) {
    DWORD waiting = 0;
    DWORD got = 0;
    const bool open =
        PeekNamedPipe(process->output, NULL, 0, NULL, &waiting, NULL) &&
        (waiting == 0 || ReadFile(process->output, bytes,
                                  waiting < capacity ? waiting : (DWORD)capacity, &got, NULL));
    *moved = got;
    return open;
}

// Nothing can wait on an unnamed pipe but a read, so this naps.
void os_process_wait(OsProcess *process, bool writing, int32_t milliseconds) {
    (void)process;
    (void)writing;
    Sleep(milliseconds > 0 ? 1 : 0);
}

void os_process_close_input(OsProcess *process) {
    close_handle(&process->input);
}

bool os_process_has_ended(OsProcess *process, int64_t *status) {
    DWORD code = 0;
    const bool ended = WaitForSingleObject(process->shell, 0) == WAIT_OBJECT_0 &&
                       GetExitCodeProcess(process->shell, &code);
    *status = code;
    return ended;
}

void os_process_end(OsProcess *process) {
    if (process == NULL) {
        return;
    }
    if (process->shell != NULL) {
        TerminateProcess(process->shell, 1); // it may never have reached the job
    }
    close_handle(&process->job);
    close_handle(&process->shell);
    close_handle(&process->input);
    close_handle(&process->output);
    free(process);
}
