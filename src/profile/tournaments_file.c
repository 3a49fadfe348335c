// tournaments.ini
#include <string.h>

#include "internal.h"

static const char *const section_types[] = {"tournament", NULL};

static bool is_same(const PastTournament *a, const PastTournament *b) {
    bool same = a->date == b->date && a->number == b->number && a->count == b->count;
    for (int32_t i = 0; same && i < a->count; i++) {
        same = strcmp(a->placings[i].name, b->placings[i].name) == 0;
    }
    return same;
}

static bool has(const PastTournaments *past, const PastTournament *tournament) {
    for (int32_t i = 0; i < past->count; i++) {
        if (is_same(&past->items[i], tournament)) {
            return true;
        }
    }
    return false;
}

void tournaments_add(PastTournaments *past, const PastTournament *tournament) {
    if (!has(past, tournament)) {
        past->count = min_i32(past->count + 1, MAX_PAST_TOURNAMENTS);
        memmove(past->items + 1, past->items, sizeof *tournament * (size_t)(past->count - 1));
        past->items[0] = *tournament;
    }
}

static bool read_date(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    uint64_t date = 0;
    if (!text_to_u64(entry->value, &date) || date > INT64_MAX) {
        return fault_at(faults, entry->place, "date takes the seconds since 1970");
    }
    ((PastTournament *)value)->date = (int64_t)date;
    return true;
}

// "WINS, LOSSES, DRAWS, NAME". The name is last, since it may hold commas.
static bool read_place(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    PastTournament *tournament = value;
    if (tournament->count == MAX_PLACINGS) {
        return fault_at(faults, entry->place, "the limit is %d places", MAX_PLACINGS);
    }
    // Even a damaged line keeps its place, or those below it would move up.
    Placing *placing = &tournament->placings[tournament->count++];
    int32_t *const counts[] = {&placing->score.wins, &placing->score.losses, &placing->score.draws};
    IniList list = ini_list(entry);
    bool sound = true;
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        if (!ini_next(&list, ",")) {
            return fault_at(faults, entry->place, "place takes wins, losses, draws and a name");
        }
        sound = ini_int(&list.item, 0, MAX_GAMES, counts[i], faults) && sound;
    }
    IniEntry name = *entry;
    name.value = list.rest + (list.rest[0] == ',');
    name.value += name.value[0] == ' ';
    return ini_text(&name, placing->name, sizeof placing->name, faults) && sound;
}

// The custom ones are last, and are written by hand.
static const IniField fields[] = {
    {INI_KEY("format", FIELD_TEXT, PastTournament, format), .max = TITLE_SIZE},
    {INI_KEY("number", FIELD_INT, PastTournament, number), .max = INT32_MAX},
    {INI_KEY("best_of", FIELD_INT, PastTournament, best_of), .min = 1, .max = MAX_GAMES},
    {INI_KEY("cut_short", FIELD_BOOL, PastTournament, cut_short)},
    {INI_KEY("own_place", FIELD_INT, PastTournament, own_place), .max = MAX_PLACINGS},
    {.key = "date", .type = FIELD_CUSTOM, .read = read_date},
    {.key = "place", .type = FIELD_CUSTOM, .read = read_place, .repeats = true},
};

enum {
    PLAIN_FIELDS = COUNT_OF(fields) - 2
};

static void read_section(const IniSection *section, int32_t type, void *value, Faults *faults) {
    (void)type;
    PastTournaments *past = value;
    if (past->count == MAX_PAST_TOURNAMENTS) {
        fault_at(faults, section->place, "the limit is %d tournaments", MAX_PAST_TOURNAMENTS);
        return;
    }
    PastTournament tournament = {.best_of = 1};
    ini_read_fields(section, fields, COUNT_OF(fields), &tournament, NULL, faults);
    tournaments_add(past, &tournament);
}

// The oldest first, so that a heading and its comments stay together as the file grows.
static void write_tournaments(const void *value, Text *text) {
    const PastTournaments *past = value;
    for (int32_t number = 1; number <= past->count; number++) {
        const PastTournament *tournament = &past->items[past->count - number];
        text_format(text, "\n[tournament %d]\ndate = %lld\n", (int)number,
                    (long long)max_i64(tournament->date, 0));
        stored_write_fields(text, fields, PLAIN_FIELDS, tournament);
        for (int32_t i = 0; i < tournament->count; i++) {
            const Placing *placing = &tournament->placings[i];
            ini_write(text, "place",
                      message_of("%d, %d, %d, %s", (int)placing->score.wins,
                                 (int)placing->score.losses, (int)placing->score.draws,
                                 placing->name)
                          .text);
        }
    }
}

static void merge(const void *base, const void *mine_value, void *disk) {
    const PastTournaments *mine = mine_value;
    for (int32_t i = mine->count - 1; i >= 0; i--) {
        if (!has(base, &mine->items[i])) {
            tournaments_add(disk, &mine->items[i]);
        }
    }
}

const StoredKind stored_tournaments = {
    .about = "The tournaments that you were at. A place is wins, losses, draws and a name.",
    .size = sizeof(PastTournaments),
    .section_types = section_types,
    .read = read_section,
    .write = write_tournaments,
    .merge = merge,
};
