#include "wide.h"

#include <bcrypt.h>
#include <psapi.h>

#include "os/system.h"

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

void os_map_large_blocks(void) {
}

uint64_t os_peak_resident_bytes(void) {
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}
