#include "posix.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>

#include "base/utf8.h"
#include "os/system.h"

static bool give_name(char *name, size_t capacity, const char *found) {
    utf8_copy_clean(name, capacity, found);
    return name[0] != '\0';
}

bool os_user_name(char *name, size_t capacity) {
    char text[4096];
    if (os_environment("USER", text, sizeof text)) {
        return give_name(name, capacity, text);
    }
    struct passwd entry;
    struct passwd *found = NULL;
    getpwuid_r(getuid(), &entry, text, sizeof text, &found);
    return give_name(name, capacity, found != NULL ? found->pw_name : "");
}

bool os_host_name(char *name, size_t capacity) {
    char text[256] = {0};
    return give_name(name, capacity, gethostname(text, sizeof text - 1) == 0 ? text : "");
}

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
        const size_t left = size - done;
        if (getentropy((uint8_t *)bytes + done, left < MOST_AT_ONCE ? left : MOST_AT_ONCE) != 0) {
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
