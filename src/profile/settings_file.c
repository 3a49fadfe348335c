// settings.ini
#include <string.h>

#include "profile/stored.h"

#define TEXT(member) NAMED_TEXT(#member, member)
#define NAMED_TEXT(name, member)                                                                   \
    {                                                                                              \
        .key = (name), .type = FIELD_TEXT, .offset = offsetof(Settings, member),                   \
        .max = (int32_t)sizeof(((Settings *)NULL)->member)                                         \
    }
#define NUMBER(member, kind, most)                                                                 \
    { .key = #member, .type = (kind), .offset = offsetof(Settings, member), .max = (most) }
#define FLAG(member)                                                                               \
    { .key = #member, .type = FIELD_BOOL, .offset = offsetof(Settings, member) }

// A member's name is its key in the file, so it is never renamed.
static const IniField fields[] = {
    TEXT(name),
    FLAG(name_asked),
    TEXT(second_name),
    NUMBER(master_volume, FIELD_PERCENT, WHOLE),
    NUMBER(music_volume, FIELD_PERCENT, WHOLE),
    NUMBER(effects_volume, FIELD_PERCENT, WHOLE),
    FLAG(fullscreen),
    TEXT(palette),
    FLAG(reduce_flashing),
    FLAG(reduce_shake),
    FLAG(snap_glyphs),
    FLAG(mute_emotes),
    TEXT(mode),
    TEXT(arena),
    TEXT(bot_level),
    TEXT(second_deck),
    FLAG(teams_opposed),
    NAMED_TEXT("teams_red_level", teams[1].level),
    NAMED_TEXT("teams_red_deck", teams[1].deck),
    NAMED_TEXT("teams_blue2_level", teams[2].level),
    NAMED_TEXT("teams_blue2_deck", teams[2].deck),
    NAMED_TEXT("teams_red2_level", teams[3].level),
    NAMED_TEXT("teams_red2_deck", teams[3].deck),
    NUMBER(input_delay, FIELD_INT, MAX_LOG_DELAY),
    FLAG(allow_spectators),
};

typedef enum {
    SECTION_SETTINGS,
    SECTION_KEYS,
    SECTION_RECENT,
} SettingsSection;

static const char *const section_types[] = {"settings", "keys", "recent", NULL};

static void reset(void *value) {
    *(Settings *)value = settings_default();
}

static void read_keys(const IniSection *section, Settings *settings, Faults *faults) {
    for (int32_t i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        if (!settings_bind(settings, entry->key, entry->value)) {
            fault_at(faults, entry->place,
                     "the limits are %d bindings, %d bytes for an action and %d for its keys",
                     MAX_BINDINGS, ID_SIZE - 1, BINDING_SIZE - 1);
        }
    }
}

static void read_recent(const IniSection *section, Settings *settings, Faults *faults) {
    for (int32_t i = section->entry_count - 1; i >= 0; i--) {
        const IniEntry *entry = &section->entries[i];
        char address[ADDRESS_SIZE];
        if (strcmp(entry->key, "address") != 0) {
            Nearest nearest = nearest_to(entry->key);
            nearest_offer(&nearest, "address");
            fault_at(faults, entry->place, "unknown key '%.60s'%s", entry->key,
                     nearest_hint(&nearest));
        } else if (ini_text(entry, address, sizeof address, faults)) {
            settings_remember_address(settings, address);
        }
    }
}

static void read_section(const IniSection *section, int32_t type, void *value, Faults *faults) {
    switch ((SettingsSection)type) {
    case SECTION_SETTINGS:
        ini_read_fields(section, fields, COUNT_OF(fields), value, NULL, faults);
        break;
    case SECTION_KEYS:
        read_keys(section, value, faults);
        break;
    case SECTION_RECENT:
        read_recent(section, value, faults);
        break;
    }
}

static void write_settings(const void *value, Text *text) {
    const Settings *settings = value;
    text_add(text, "\n[settings]\n");
    stored_write_fields(text, fields, COUNT_OF(fields), settings);
    text_add(text, "\n[keys]\n");
    for (int32_t i = 0; i < settings->binding_count; i++) {
        ini_write(text, settings->bindings[i].action, settings->bindings[i].keys);
    }
    text_add(text, "\n[recent]\n");
    for (int32_t i = 0; i < settings->recent_count; i++) {
        ini_write(text, "address", settings->recent_addresses[i]);
    }
}

static void merge_bindings(const Settings *base, const Settings *mine, Settings *disk) {
    for (int32_t i = 0; i < base->binding_count; i++) {
        if (settings_binding(mine, base->bindings[i].action) == NULL) {
            settings_bind(disk, base->bindings[i].action, NULL);
        }
    }
    for (int32_t i = 0; i < mine->binding_count; i++) {
        const Binding *binding = &mine->bindings[i];
        const char *before = settings_binding(base, binding->action);
        if (before == NULL || strcmp(before, binding->keys) != 0) {
            settings_bind(disk, binding->action, binding->keys);
        }
    }
}

static bool has_address(const Settings *settings, const char *address) {
    for (int32_t i = 0; i < settings->recent_count; i++) {
        if (text_equal_ignoring_case(settings->recent_addresses[i], address)) {
            return true;
        }
    }
    return false;
}

// This program's list in its own order, and after it whatever another has added.
static void merge_recent(const Settings *base, const Settings *mine, Settings *disk) {
    if (base->recent_count == mine->recent_count &&
        memcmp(base->recent_addresses, mine->recent_addresses, sizeof mine->recent_addresses) ==
            0) {
        return;
    }
    const Settings theirs = *disk;
    disk->recent_count = 0;
    for (int32_t i = theirs.recent_count - 1; i >= 0; i--) {
        if (!has_address(base, theirs.recent_addresses[i])) {
            settings_remember_address(disk, theirs.recent_addresses[i]);
        }
    }
    for (int32_t i = mine->recent_count - 1; i >= 0; i--) {
        settings_remember_address(disk, mine->recent_addresses[i]);
    }
}

static void merge(const void *base, const void *mine, void *disk) {
    stored_merge_fields(fields, COUNT_OF(fields), base, mine, disk);
    merge_bindings(base, mine, disk);
    merge_recent(base, mine, disk);
}

const StoredKind stored_settings = {
    .about = "Glyph Royale's settings. Volumes run from 0 to 100.",
    .revisions = 3, // the ability's keys; Teams; the names
    .size = sizeof(Settings),
    .reset = reset,
    .section_types = section_types,
    .read = read_section,
    .write = write_settings,
    .merge = merge,
};
