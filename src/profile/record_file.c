// record.ini
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "internal.h"

#define OTHERS "Others"

// The first three are the lists of tallies.
static const char *const section_types[] = {"opponent", "deck",   "partner",
                                            "rating",   "person", NULL};

enum {
    SECTION_RATING = 3,
    SECTION_PERSON,
};

#define GAMES(member)                                                                              \
    { .key = #member, .type = FIELD_INT, .offset = offsetof(Tally, member), .max = MAX_GAMES }

static const IniField fields[] = {
    {.key = "name", .type = FIELD_TEXT, .offset = offsetof(Tally, name), .max = TALLY_NAME_SIZE},
    GAMES(wins),
    GAMES(losses),
    GAMES(draws),
    GAMES(forfeit_wins),
    GAMES(forfeit_losses),
};

int32_t tally_find(const TallyList *list, const char *name) {
    for (int32_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].name, name) == 0) {
            return i;
        }
    }
    return NONE;
}

Tally *tally_for(TallyList *list, const char *name) {
    const bool crowded = list->count >= MAX_TALLIES - 1 && tally_find(list, name) == NONE;
    const char *key = crowded ? OTHERS : name;
    int32_t index = tally_find(list, key);
    if (index == NONE && list->count == MAX_TALLIES) {
        index = MAX_TALLIES - 1;
    } else if (index == NONE) {
        index = list->count++;
        list->items[index] = (Tally){0};
        utf8_copy_clean(list->items[index].name, TALLY_NAME_SIZE, key);
    }
    return &list->items[index];
}

static int most_played_first(const void *first, const void *second) {
    const Tally *a = first;
    const Tally *b = second;
    const int32_t more = (b->wins + b->losses + b->draws) - (a->wins + a->losses + a->draws);
    return more != 0 ? more : strcmp(a->name, b->name);
}

void tally_sort(TallyList *list) {
    qsort(list->items, (size_t)list->count, sizeof(Tally), most_played_first);
}

static void add_difference(Tally *sum, const Tally *after, const Tally *before) {
    sum->wins = clamp_i32(sum->wins + after->wins - before->wins, 0, MAX_GAMES);
    sum->losses = clamp_i32(sum->losses + after->losses - before->losses, 0, MAX_GAMES);
    sum->draws = clamp_i32(sum->draws + after->draws - before->draws, 0, MAX_GAMES);
    sum->forfeit_wins =
        clamp_i32(sum->forfeit_wins + after->forfeit_wins - before->forfeit_wins, 0, sum->wins);
    sum->forfeit_losses = clamp_i32(
        sum->forfeit_losses + after->forfeit_losses - before->forfeit_losses, 0, sum->losses);
}

static void read_tally(const IniSection *section, TallyList *list, Faults *faults) {
    Tally tally = {0};
    const Tally nothing = {0};
    const bool sound = ini_read_fields(section, fields, COUNT_OF(fields), &tally, NULL, faults);
    const char *name = sound || tally.name[0] != '\0' ? tally.name : OTHERS;
    add_difference(tally_for(list, name), &tally, &nothing);
}

static void read_section(const IniSection *section, int32_t type, void *value, Faults *faults) {
    Record *record = value;
    TallyList *const lists[] = {&record->opponents, &record->decks, &record->partners};
    if (type == SECTION_RATING) {
        rivals_read_rating(section, &record->rivals, faults);
    } else if (type == SECTION_PERSON) {
        rivals_read_person(section, &record->rivals, faults);
    } else {
        read_tally(section, lists[type], faults);
    }
}

static void reset(void *value) {
    ((Record *)value)->rivals.rating = FIRST_RATING;
}

static void write_list(const TallyList *list, const char *type, Text *text) {
    for (int32_t i = 0; i < list->count; i++) {
        text_format(text, "\n[%s %d]\n", type, (int)i + 1);
        stored_write_fields(text, fields, COUNT_OF(fields), &list->items[i]);
    }
}

static void write_record(const void *value, Text *text) {
    const Record *record = value;
    write_list(&record->opponents, "opponent", text);
    write_list(&record->decks, "deck", text);
    write_list(&record->partners, "partner", text);
    rivals_write(&record->rivals, text);
}

static void merge_list(const TallyList *base, const TallyList *mine, TallyList *disk) {
    const Tally nothing = {0};
    for (const Tally *tally = mine->items; tally < mine->items + mine->count; tally++) {
        const int32_t before = tally_find(base, tally->name);
        add_difference(tally_for(disk, tally->name), tally,
                       before == NONE ? &nothing : &base->items[before]);
    }
    tally_sort(disk);
}

static void merge(const void *base_value, const void *mine_value, void *disk_value) {
    const Record *base = base_value;
    const Record *mine = mine_value;
    Record *disk = disk_value;
    merge_list(&base->opponents, &mine->opponents, &disk->opponents);
    merge_list(&base->decks, &mine->decks, &disk->decks);
    merge_list(&base->partners, &mine->partners, &disk->partners);
    rivals_merge(&base->rivals, &mine->rivals, &disk->rivals);
}

const StoredKind stored_record = {
    .about = "Your wins and losses.",
    .revisions = 2, // partners and forfeits; rivals
    .size = sizeof(Record),
    .reset = reset,
    .section_types = section_types,
    .read = read_section,
    .write = write_record,
    .merge = merge,
    .sections_move = true,
};
