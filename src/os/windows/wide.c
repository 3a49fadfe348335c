#include "wide.h"

#include <wchar.h>

bool wide_from_text(WidePath *wide, const char *text) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide->text,
                               OS_PATH_CAPACITY) > 0;
}

bool wide_from_path(WidePath *wide, const char *path) {
    enum {
        LONGEST_PLAIN = MAX_PATH - 13, // a folder must leave room for an 8.3 name
        PREFIX_ROOM = 8,
    };
    WidePath given;
    WidePath full;
    if (!wide_from_text(&given, path)) {
        return false;
    }
    const DWORD capacity = ARRAYSIZE(full.text) - PREFIX_ROOM;
    const DWORD length = GetFullPathNameW(given.text, capacity, full.text, NULL);
    if (length == 0 || length >= capacity) {
        SetLastError(path[0] == '\0' ? ERROR_PATH_NOT_FOUND : ERROR_INVALID_NAME);
        return false;
    }
    const bool is_network = wcsncmp(full.text, L"\\\\", 2) == 0;
    if (length <= LONGEST_PLAIN || wcsncmp(full.text, L"\\\\?\\", 4) == 0) {
        wcscpy(wide->text, full.text);
    } else {
        wcscpy(wide->text, is_network ? L"\\\\?\\UNC" : L"\\\\?\\");
        wcscat(wide->text, is_network ? full.text + 1 : full.text);
    }
    return true;
}

bool wide_to_text(char *text, size_t capacity, const wchar_t *wide) {
    if (WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)capacity, NULL, NULL) == 0) {
        text[0] = '\0';
        return false;
    }
    return true;
}
