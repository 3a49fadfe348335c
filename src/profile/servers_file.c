// servers.ini
#include <string.h>

#include "base/utf8.h"
#include "internal.h"

static const char *const section_types[] = {"servers", NULL};

static int32_t find(const KnownServers *servers, const char *address) {
    for (int32_t i = 0; i < servers->count; i++) {
        if (text_equal_ignoring_case(servers->addresses[i], address)) {
            return i;
        }
    }
    return NONE;
}

void servers_remember(KnownServers *servers, const char *address) {
    char clean[ADDRESS_SIZE] = {0};
    if (!utf8_copy_clean(clean, sizeof clean, address) || clean[0] == '\0') {
        return;
    }
    servers_forget(servers, clean);
    servers->count = min_i32(servers->count + 1, MAX_KNOWN_SERVERS);
    memmove(servers->addresses + 1, servers->addresses,
            sizeof clean * (size_t)(servers->count - 1));
    memcpy(servers->addresses[0], clean, sizeof clean);
}

void servers_forget(KnownServers *servers, const char *address) {
    const int32_t place = find(servers, address);
    if (place != NONE) {
        servers->count--;
        memmove(servers->addresses + place, servers->addresses + place + 1,
                ADDRESS_SIZE * (size_t)(servers->count - place));
        memset(servers->addresses[servers->count], 0, ADDRESS_SIZE);
    }
}

static bool read_address(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    KnownServers *servers = value;
    char address[ADDRESS_SIZE] = {0};
    if (!ini_text(entry, address, sizeof address, faults)) {
        return false;
    }
    if (address[0] == '\0' || find(servers, address) != NONE) {
        return true;
    }
    if (servers->count == MAX_KNOWN_SERVERS) {
        return fault_at(faults, entry->place, "the limit is %d servers", MAX_KNOWN_SERVERS);
    }
    memcpy(servers->addresses[servers->count++], address, sizeof address);
    return true;
}

static void read_section(const IniSection *section, int32_t type, void *value, Faults *faults) {
    (void)type;
    static const IniField fields[] = {
        {.key = "address", .type = FIELD_CUSTOM, .read = read_address, .repeats = true},
    };
    ini_read_fields(section, fields, COUNT_OF(fields), value, NULL, faults);
}

static void write_servers(const void *value, Text *text) {
    const KnownServers *servers = value;
    text_add(text, "\n[servers]\n");
    for (int32_t i = 0; i < servers->count; i++) {
        ini_write(text, "address", servers->addresses[i]);
    }
}

// What another copy of the game has added stays, and what it has forgotten stays forgotten.
static void merge(const void *base_value, const void *mine_value, void *disk_value) {
    const KnownServers *base = base_value;
    const KnownServers *mine = mine_value;
    KnownServers *disk = disk_value;
    for (int32_t i = 0; i < base->count; i++) {
        if (find(mine, base->addresses[i]) == NONE) {
            servers_forget(disk, base->addresses[i]);
        }
    }
    for (int32_t i = mine->count - 1; i >= 0; i--) {
        const char *address = mine->addresses[i];
        if (find(base, address) == NONE || find(disk, address) != NONE) {
            servers_remember(disk, address);
        }
    }
}

const StoredKind stored_servers = {
    .about = "The servers that you have played on, the latest first.",
    .size = sizeof(KnownServers),
    .section_types = section_types,
    .read = read_section,
    .write = write_servers,
    .merge = merge,
};
