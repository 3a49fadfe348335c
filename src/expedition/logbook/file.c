// expedition.ini. It is one file, so that a run's end and its counting are one write.
#include <inttypes.h>
#include <string.h>

#include "internal.h"

typedef enum {
    SECTION_CAREER,
    SECTION_RUN,
    SECTION_PAST,
} Section;

static const char *const section_types[] = {"career", "run", "past", NULL};
static const char *const slot_ids[] = {"ordinary", "daily", NULL};

static const IniField career_fields[] = {
    {INI_KEY("runs", FIELD_INT, Career, runs), .max = MAX_RUN_COUNT},
    {INI_KEY("wins", FIELD_INT, Career, wins), .max = MAX_RUN_COUNT},
    {INI_KEY("levels_won", FIELD_INT, Career, levels_won), .max = MAX_LEVELS},
    {INI_KEY("last_day", FIELD_INT, Career, last_day), .max = MAX_DAY},
    {INI_KEY("streak", FIELD_INT, Career, streak), .max = MAX_DAY},
    {INI_KEY("best_streak", FIELD_INT, Career, best_streak), .max = MAX_DAY},
};

static bool read_ids(const IniEntry *entry, char (*ids)[ID_SIZE], int32_t *count, int32_t limit,
                     Faults *faults) {
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        if (*count == limit) {
            return fault_at(faults, entry->place, "%s takes at most %d", entry->key, limit);
        }
        if (!ini_id(&list.item, ids[*count], ID_SIZE, faults)) {
            return false;
        }
        ++*count;
    }
    return true;
}

static bool read_cards(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    PastRun *past = value;
    return read_ids(entry, past->cards, &past->card_count, MAX_DECK, faults);
}

static bool read_relics(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    PastRun *past = value;
    return read_ids(entry, past->relics, &past->relic_count, MAX_RUN_RELICS, faults);
}

static bool read_date(const IniEntry *entry, void *value, void *context, Faults *faults) {
    uint64_t date = 0;
    const bool read = read_unsigned(entry, &date, context, faults);
    ((PastRun *)value)->date = date > INT64_MAX ? INT64_MAX : (int64_t)date;
    return read;
}

static bool read_level(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    int32_t level = 1;
    const bool read = ini_int(entry, 1, MAX_LEVELS, &level, faults);
    ((PastRun *)value)->level = level - 1;
    return read;
}

// The custom ones are last, and are written by hand.
static const IniField past_fields[] = {
    {INI_KEY("day", FIELD_INT, PastRun, day), .max = MAX_DAY},
    {INI_KEY("won", FIELD_BOOL, PastRun, won)},
    {INI_KEY("battles_won", FIELD_INT, PastRun, battles_won), .max = MAX_RUN_STOPS},
    {INI_KEY("start", FIELD_TEXT, PastRun, start), .max = TITLE_SIZE},
    {INI_KEY("standing", FIELD_TEXT, PastRun, standing), .max = ABOUT_SIZE},
    {.key = "date", .type = FIELD_CUSTOM, .read = read_date},
    {.key = "level", .type = FIELD_CUSTOM, .read = read_level},
    {.key = "cards", .type = FIELD_CUSTOM, .read = read_cards},
    {.key = "relics", .type = FIELD_CUSTOM, .read = read_relics},
};

enum {
    PLAIN_PAST_FIELDS = COUNT_OF(past_fields) - 4
};

PastRun *career_add_past(Career *career) {
    career->past_count = min_i32(career->past_count + 1, MAX_PAST_RUNS);
    memmove(career->past + 1, career->past, sizeof(PastRun) * (size_t)(career->past_count - 1));
    return memset(career->past, 0, sizeof(PastRun));
}

static void read_past(const IniSection *section, Career *career, Faults *faults) {
    if (career->past_count == MAX_PAST_RUNS) {
        fault_at(faults, section->place, "the limit is %d past runs", MAX_PAST_RUNS);
        return;
    }
    ini_read_fields(section, past_fields, COUNT_OF(past_fields), career_add_past(career), NULL,
                    faults);
}

static void read_section(const IniSection *section, int32_t type, void *value, Faults *faults) {
    SavedExpeditions *saved = value;
    const IniEntry heading = {section->place, "[run]", section->id};
    int32_t slot = 0;
    switch ((Section)type) {
    case SECTION_CAREER:
        ini_read_fields(section, career_fields, COUNT_OF(career_fields), &saved->career, NULL,
                        faults);
        break;
    case SECTION_RUN:
        if (ini_word(&heading, slot_ids, &slot, faults)) {
            run_read(section, &saved->runs[slot], faults);
        }
        break;
    case SECTION_PAST:
        read_past(section, &saved->career, faults);
        break;
    }
}

static void write_past(const PastRun *past, Text *text) {
    text_format(text, "date = %" PRId64 "\nlevel = %d\n", max_i64(past->date, 0), past->level + 1);
    stored_write_fields(text, past_fields, PLAIN_PAST_FIELDS, past);
    text_add(text, "cards =");
    for (int32_t i = 0; i < past->card_count; i++) {
        text_format(text, "%s %s", i == 0 ? "" : ",", past->cards[i]);
    }
    text_add(text, "\nrelics =");
    for (int32_t i = 0; i < past->relic_count; i++) {
        text_format(text, "%s %s", i == 0 ? "" : ",", past->relics[i]);
    }
    text_add(text, "\n");
}

static void write_file(const void *value, Text *text) {
    const SavedExpeditions *saved = value;
    const Career *career = &saved->career;
    text_add(text, "\n[career]\n");
    stored_write_fields(text, career_fields, COUNT_OF(career_fields), career);
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        if (saved->runs[slot].phase != RUN_NONE) {
            text_format(text, "\n[run %s]\n", slot_ids[slot]);
            run_write(&saved->runs[slot], text);
        }
    }
    for (int32_t number = 1; number <= career->past_count; number++) {
        text_format(text, "\n[past %d]\n", number);
        write_past(&career->past[career->past_count - number], text);
    }
}

// One copy of the game has the file at a time.
static void merge(const void *base, const void *mine, void *disk) {
    (void)base;
    memcpy(disk, mine, sizeof(SavedExpeditions));
}

const StoredKind stored_expeditions = {
    .about = "Your expeditions: the runs under way, and those of the past.",
    .size = sizeof(SavedExpeditions),
    .section_types = section_types,
    .read = read_section,
    .write = write_file,
    .merge = merge,
};
