// NAME.glyphreplay.ini: what the player has said about a replay, which itself never changes.
#include "internal.h"

static const char *const section_types[] = {"replay", NULL};

static const IniField fields[] = {
    {.key = "title",
     .type = FIELD_TEXT,
     .offset = offsetof(ReplayNote, title),
     .max = PLAYER_NAME_SIZE},
    {.key = "kept", .type = FIELD_BOOL, .offset = offsetof(ReplayNote, kept)},
    {.key = "seat",
     .type = FIELD_INT,
     .offset = offsetof(ReplayNote, seat),
     .min = NONE,
     .max = MAX_SEATS - 1},
};

static void reset(void *value) {
    ((ReplayNote *)value)->seat = NONE;
}

static void read_section(const IniSection *section, int32_t type, void *value, Faults *faults) {
    (void)type;
    ini_read_fields(section, fields, COUNT_OF(fields), value, NULL, faults);
}

static void write_note(const void *value, Text *text) {
    text_add(text, "\n[replay]\n");
    stored_write_fields(text, fields, COUNT_OF(fields), value);
}

static void merge(const void *base, const void *mine, void *disk) {
    stored_merge_fields(fields, COUNT_OF(fields), base, mine, disk);
}

const StoredKind stored_note = {
    .about = "Your note on the replay of the same name.",
    .size = sizeof(ReplayNote),
    .reset = reset,
    .section_types = section_types,
    .read = read_section,
    .write = write_note,
    .merge = merge,
};
