// progress.ini
#include <string.h>

#include "base/utf8.h"
#include "internal.h"

static const char *const section_types[] = {"progress", NULL};

bool progress_has(const Progress *progress, const char *milestone) {
    for (int32_t i = 0; i < progress->count; i++) {
        if (text_equal_ignoring_case(progress->milestones[i], milestone)) {
            return true;
        }
    }
    return false;
}

void progress_add(Progress *progress, const char *milestone) {
    if (progress->count < MAX_MILESTONES && !progress_has(progress, milestone)) {
        utf8_copy_clean(progress->milestones[progress->count++], MILESTONE_SIZE, milestone);
    }
}

static bool read_milestone(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    Progress *progress = value;
    char milestone[MILESTONE_SIZE];
    if (progress->count == MAX_MILESTONES) {
        return fault_at(faults, entry->place, "the limit is %d milestones", MAX_MILESTONES);
    }
    if (!ini_text(entry, milestone, sizeof milestone, faults)) {
        return false;
    }
    progress_add(progress, milestone);
    return true;
}

static bool read_unfinished(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    if (strpbrk(entry->value, "/\\") != NULL) {
        return fault_at(faults, entry->place, "continue takes a file's name, without a folder");
    }
    return ini_text(entry, ((Progress *)value)->unfinished, REPLAY_NAME_SIZE, faults);
}

static void read_section(const IniSection *section, int32_t type, void *value, Faults *faults) {
    (void)type;
    static const IniField fields[] = {
        {.key = "continue", .type = FIELD_CUSTOM, .read = read_unfinished},
        {.key = "reached", .type = FIELD_CUSTOM, .read = read_milestone, .repeats = true},
    };
    ini_read_fields(section, fields, COUNT_OF(fields), value, NULL, faults);
}

static void write_progress(const void *value, Text *text) {
    const Progress *progress = value;
    text_add(text, "\n[progress]\n");
    if (progress->unfinished[0] != '\0') {
        ini_write(text, "continue", progress->unfinished);
    }
    for (int32_t i = 0; i < progress->count; i++) {
        ini_write(text, "reached", progress->milestones[i]);
    }
}

static void merge(const void *base_value, const void *mine_value, void *disk_value) {
    const Progress *base = base_value;
    const Progress *mine = mine_value;
    Progress *disk = disk_value;
    for (int32_t i = 0; i < mine->count; i++) {
        progress_add(disk, mine->milestones[i]);
    }
    if (strcmp(base->unfinished, mine->unfinished) != 0) {
        memcpy(disk->unfinished, mine->unfinished, sizeof disk->unfinished);
    }
}

const StoredKind stored_progress = {
    .about = "How far you have come, and the match that Continue goes on with.",
    .size = sizeof(Progress),
    .section_types = section_types,
    .read = read_section,
    .write = write_progress,
    .merge = merge,
};
