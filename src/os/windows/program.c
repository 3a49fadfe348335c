#include "wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <mmsystem.h>
#include <shellapi.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "os/program.h"

// Facts about the whole process, which the console's handler and the exit handler must reach.
static atomic_bool stop_requested;
static bool errors_are_discarded;
static UINT first_input_page;
static UINT first_output_page;

static HANDLE handle_of(FILE *stream) {
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : (HANDLE)_get_osfhandle(_fileno(stream));
}

// The arguments that main gets have lost whatever the user's code page cannot spell. These last
// as long as the process.
static void use_utf8_arguments(int *argc, char ***argv) {
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    const size_t list_size = ((size_t)count + 1) * sizeof(char *);
    size_t size = list_size;
    for (int i = 0; i < count; i++) {
        size += 3 * wcslen(wide[i]) + 1;
    }
    char **arguments = wide != NULL ? calloc(1, size) : NULL;
    if (arguments != NULL) {
        char *text = (char *)arguments + list_size;
        for (int i = 0; i < count; i++) {
            const size_t capacity = 3 * wcslen(wide[i]) + 1;
            wide_to_text(text, capacity, wide[i]);
            arguments[i] = text;
            text += capacity;
        }
        *argc = count;
        *argv = arguments;
    }
    LocalFree(wide);
}

static bool leads_somewhere(FILE *stream) {
    HANDLE handle = handle_of(stream);
    return handle != INVALID_HANDLE_VALUE && GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

static void prepare_output(FILE *stream) {
    if (!leads_somewhere(stream)) {
        AttachConsole(ATTACH_PARENT_PROCESS);
        if (freopen(GetConsoleCP() != 0 ? "CONOUT$" : "NUL", "w+", stream) == NULL) {
            return;
        }
    }
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode)) {
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    } else {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

// The console belongs to the user's shell, which goes on using it.
static void restore_code_pages(void) {
    fflush(NULL);
    SetConsoleCP(first_input_page);
    SetConsoleOutputCP(first_output_page);
}

void os_program_start(int *argc, char ***argv) {
    use_utf8_arguments(argc, argv);
    const bool has_errors = leads_somewhere(stderr);
    prepare_output(stdout);
    prepare_output(stderr);
    errors_are_discarded = !has_errors && !os_is_terminal(stderr);
    if (leads_somewhere(stdin) && !os_is_terminal(stdin)) {
        _setmode(_fileno(stdin), _O_BINARY);
    }
    first_input_page = GetConsoleCP();
    first_output_page = GetConsoleOutputCP();
    if (first_output_page != 0 && atexit(restore_code_pages) == 0) {
        SetConsoleCP(CP_UTF8);
        SetConsoleOutputCP(CP_UTF8);
    }
    timeBeginPeriod(1); // or the shortest sleep is half a tick
}

static BOOL WINAPI note_stop_request(DWORD kind) {
    const bool repeated = atomic_exchange(&stop_requested, true);
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT) {
        // Windows ends the process when this thread returns, so give main time to finish first.
        Sleep(4000);
    }
    return !repeated;
}

void os_catch_stop_requests(void) {
    SetConsoleCtrlHandler(note_stop_request, TRUE);
}

bool os_stop_requested(void) {
    return stop_requested;
}

bool os_errors_are_discarded(void) {
    return errors_are_discarded;
}

bool os_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

FILE *os_stream_open(const char *path) {
    WidePath wide;
    if (!wide_from_path(&wide, path)) {
        errno = ENOENT;
        return NULL;
    }
    return _wfopen(wide.text, L"rb");
}
