#include "posix.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/fixed.h"
#include "os/system.h"

bool os_environment(const char *variable, char *value, size_t capacity) {
    const char *found = getenv(variable);
    const bool usable = found != NULL && found[0] != '\0' && strlen(found) < capacity;
    (void)snprintf(value, capacity, "%s", usable ? found : "");
    return usable;
}

bool os_random_bytes(void *bytes, size_t size) {
    enum {
        MOST_AT_ONCE = 256
    };
    for (size_t done = 0; done < size; done += MOST_AT_ONCE) {
        if (getentropy((uint8_t *)bytes + done, min_size(size - done, MOST_AT_ONCE)) != 0) {
            return false;
        }
    }
    return true;
}

// On Linux getrusage starts from the peak of whichever program launched this one.
static uint64_t peak_from_proc(void) {
    static const char label[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "re");
    if (status == NULL) {
        return 0;
    }
    uint64_t kilobytes = 0;
    char line[256];
    while (kilobytes == 0 && fgets(line, sizeof line, status) != NULL) {
        if (strncmp(line, label, sizeof label - 1) == 0) {
            kilobytes = strtoull(line + sizeof label - 1, NULL, 10);
        }
    }
    (void)fclose(status);
    return kilobytes * 1024;
}

void os_map_large_blocks(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 16 * 1024);
#endif
}

uint64_t os_peak_resident_bytes(void) {
    const uint64_t peak = peak_from_proc();
    struct rusage usage;
    if (peak > 0 || getrusage(RUSAGE_SELF, &usage) != 0) {
        return peak;
    }
#ifdef __APPLE__
    return (uint64_t)usage.ru_maxrss;
#else
    return (uint64_t)usage.ru_maxrss * 1024;
#endif
}
