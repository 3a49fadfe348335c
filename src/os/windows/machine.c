#include "wide.h"

#include <bcrypt.h>
#include <psapi.h>

#include "base/utf8.h"
#include "os/system.h"

static bool give_name(char *name, size_t capacity, const wchar_t *found) {
    char text[OS_PATH_CAPACITY];
    wide_to_text(text, sizeof text, found);
    utf8_copy_clean(name, capacity, text);
    return name[0] != '\0';
}

bool os_user_name(char *name, size_t capacity) {
    WidePath found;
    DWORD size = ARRAYSIZE(found.text);
    return give_name(name, capacity, GetUserNameW(found.text, &size) ? found.text : L"");
}

bool os_host_name(char *name, size_t capacity) {
    WidePath found;
    DWORD size = ARRAYSIZE(found.text);
    const bool known = GetComputerNameExW(ComputerNameDnsHostname, found.text, &size);
    return give_name(name, capacity, known ? found.text : L"");
}

bool os_environment(const char *variable, char *value, size_t capacity) {
    WidePath name;
    WidePath found;
    value[0] = '\0';
    if (!wide_from_text(&name, variable)) {
        return false;
    }
    const DWORD length = GetEnvironmentVariableW(name.text, found.text, ARRAYSIZE(found.text));
    return length > 0 && length < ARRAYSIZE(found.text) &&
           wide_to_text(value, capacity, found.text);
}

bool os_random_bytes(void *bytes, size_t size) {
    return size <= MAXDWORD &&
           BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}

uint64_t os_peak_resident_bytes(void) {
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}
