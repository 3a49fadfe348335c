// A run as one section of expedition.ini. Rows, lanes, acts and levels count from 1 there.
#include <inttypes.h>
#include <string.h>

#include "internal.h"

#define NO_ID "-"

static const char *const phases[] = {"none",   "map", "battle", "prize", "camp",
                                     "trader", "won", "lost",   NULL};
static const char *const outcomes[] = {"open", "won", "missed", "fallen", "yielded", NULL};

bool read_unsigned(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    return text_to_u64(entry->value, value) ||
           fault_at(faults, entry->place, "%s takes a whole number", entry->key);
}

// The words of one line, read in turn. After a fault the rest read as nothing.
typedef struct {
    IniList list;
    Faults *faults;
    bool sound;
} SavedLine;

static bool next_word(SavedLine *line) {
    line->sound = line->sound && (ini_next(&line->list, " \t") ||
                                  fault_at(line->faults, line->list.item.place, "%s is cut short",
                                           line->list.item.key));
    return line->sound;
}

static int32_t take_number(SavedLine *line, int32_t min, int32_t max) {
    int32_t number = min;
    line->sound = next_word(line) && ini_int(&line->list.item, min, max, &number, line->faults);
    return number;
}

static int32_t take_word(SavedLine *line, const char *const *words) {
    int32_t word = 0;
    line->sound = next_word(line) && ini_word(&line->list.item, words, &word, line->faults);
    return word;
}

static bool take_flag(SavedLine *line) {
    bool flag = false;
    line->sound = next_word(line) && ini_bool(&line->list.item, &flag, line->faults);
    return flag;
}

static void take_id(SavedLine *line, char id[ID_SIZE]) {
    line->sound = next_word(line) && (strcmp(line->list.item.value, NO_ID) == 0 ||
                                      ini_id(&line->list.item, id, ID_SIZE, line->faults));
}

static bool has_room(SavedLine *line, int32_t count, int32_t limit) {
    line->sound = line->sound && (count < limit ||
                                  fault_at(line->faults, line->list.item.place,
                                           "more than %d '%s' lines", limit, line->list.item.key));
    return line->sound;
}

static void read_place(SavedLine *line, Run *run) {
    run->act = take_number(line, 1, MAX_ACTS) - 1;
    run->row = take_number(line, 0, MAX_MAP_ROWS) - 1;
    run->lane = take_number(line, 1, MAP_LANES) - 1;
}

static void read_level(SavedLine *line, Run *run) {
    run->level = take_number(line, 1, MAX_LEVELS) - 1;
}

static void read_towers(SavedLine *line, Run *run) {
    for (int32_t i = 0; i < RUN_TOWERS; i++) {
        run->towers[i] = take_number(line, 0, MAX_AMOUNT);
    }
}

static void read_last(SavedLine *line, Run *run) {
    run->last.outcome = (Outcome)take_word(line, outcomes);
    run->last.gold = take_number(line, 0, MAX_GOLD);
    for (int32_t i = 0; i < RUN_TOWERS; i++) {
        run->last.damage[i] = take_number(line, 0, MAX_AMOUNT);
    }
}

static void read_card(SavedLine *line, Run *run) {
    HeldCard held = {0};
    take_id(line, held.card);
    held.upgraded = take_flag(line);
    if (has_room(line, run->card_count, MAX_DECK)) {
        run->cards[run->card_count++] = held;
    }
}

static void read_relic(SavedLine *line, Run *run) {
    char id[ID_SIZE] = "";
    take_id(line, id);
    if (has_room(line, run->relic_count, MAX_RUN_RELICS)) {
        memcpy(run->relics[run->relic_count++], id, ID_SIZE);
    }
}

static void read_offer(SavedLine *line, Run *run) {
    RunOffer offer = {.kind = (OfferedKind)take_word(line, offered_kind_ids)};
    take_id(line, offer.id);
    offer.upgraded = take_flag(line);
    offer.amount = take_number(line, 0, WHOLE);
    offer.price = take_number(line, 0, MAX_GOLD);
    offer.taken = take_flag(line);
    if (has_room(line, run->offer_count, MAX_OFFERS)) {
        run->offers[run->offer_count++] = offer;
    }
}

static void read_stop(SavedLine *line, Run *run) {
    const int32_t row = take_number(line, 1, MAX_MAP_ROWS) - 1;
    const int32_t lane = take_number(line, 1, MAP_LANES) - 1;
    Stop stop = {.kind = (StopKind)(STOP_BATTLE + take_word(line, stop_kind_ids))};
    take_id(line, stop.id);
    while (line->sound && line->list.rest[0] != '\0') {
        stop.exits |= 1U << (uint32_t)(take_number(line, 1, MAP_LANES) - 1);
    }
    if (line->sound) {
        run->map.stops[row][lane] = stop;
        run->map.rows = max_i32(run->map.rows, row + 1);
    }
}

static void read_visit(SavedLine *line, Run *run) {
    StopVisit visit = {.act = take_number(line, 1, MAX_ACTS) - 1};
    visit.row = take_number(line, 1, MAX_MAP_ROWS) - 1;
    visit.lane = take_number(line, 1, MAP_LANES) - 1;
    visit.kind = (StopKind)(STOP_BATTLE + take_word(line, stop_kind_ids));
    take_id(line, visit.id);
    visit.outcome = (Outcome)take_word(line, outcomes);
    if (has_room(line, run->visit_count, MAX_RUN_STOPS)) {
        run->visits[run->visit_count++] = visit;
    }
}

static bool read_line(const IniEntry *entry, void *run, void *context, Faults *faults) {
    static const struct {
        const char *key;
        void (*read)(SavedLine *line, Run *run);
    } readers[] = {
        {"at", read_place},    {"level", read_level}, {"towers", read_towers},
        {"last", read_last},   {"card", read_card},   {"relic", read_relic},
        {"offer", read_offer}, {"stop", read_stop},   {"visit", read_visit},
    };
    (void)context;
    SavedLine line = {ini_list(entry), faults, true};
    for (int32_t i = 0; i < COUNT_OF(readers); i++) {
        if (strcmp(readers[i].key, entry->key) == 0) {
            readers[i].read(&line, run);
        }
    }
    return line.sound && (!ini_next(&line.list, " \t") ||
                          fault_at(faults, entry->place, "%s has a word too many", entry->key));
}

static bool read_replay(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    if (strpbrk(entry->value, "/\\") != NULL) {
        return fault_at(faults, entry->place, "replay takes the name of a file in replays/");
    }
    return ini_text(entry, value, REPLAY_FILE_SIZE, faults);
}

#define LINE(name) .key = (name), .type = FIELD_CUSTOM, .read = read_line

// The plain ones are first.
static const IniField fields[] = {
    {INI_KEY("start", FIELD_TEXT, Run, start), .max = ID_SIZE},
    {INI_KEY("day", FIELD_INT, Run, day), .max = MAX_DAY},
    {INI_KEY("gold", FIELD_INT, Run, gold), .max = MAX_GOLD},
    {INI_KEY("picks", FIELD_INT, Run, picks), .max = MAX_OFFERS},
    {INI_KEY("ticks", FIELD_INT, Run, fought), .max = INT32_MAX},
    {INI_KEY("phase", FIELD_WORD, Run, phase), .words = phases, .required = true},
    {INI_KEY("seed", FIELD_CUSTOM, Run, seed), .read = read_unsigned, .required = true},
    {INI_KEY("replay", FIELD_CUSTOM, Run, replay), .read = read_replay},
    {LINE("level")},
    {LINE("at"), .required = true},
    {LINE("towers"), .required = true},
    {LINE("last")},
    {LINE("card"), .repeats = true},
    {LINE("relic"), .repeats = true},
    {LINE("offer"), .repeats = true},
    {LINE("stop"), .repeats = true},
    {LINE("visit"), .repeats = true},
};

enum {
    PLAIN_FIELDS = 5
};

void run_read(const IniSection *section, Run *run, Faults *faults) {
    const bool clean = ini_read_fields(section, fields, COUNT_OF(fields), run, NULL, faults);
    const char *fault = run->phase == RUN_NONE ? "it has no phase" : run_fault(run);
    if (fault == NULL) {
        return;
    }
    memset(run, 0, sizeof *run);
    if (clean) {
        fault_at(faults, section->place, "this run cannot go on: %s", fault);
    } else {
        error_set(&faults->items[0], "%s, so the %s run cannot go on", faults->items[0].message,
                  section->id);
    }
}

static const char *id_or_none(const char *id) {
    return id[0] == '\0' ? NO_ID : id;
}

static const char *flag_word(bool flag) {
    return flag ? "yes" : "no";
}

static void write_map(const Map *map, Text *text) {
    for (int32_t i = 0; i < map->rows * MAP_LANES; i++) {
        const Stop *stop = &map->stops[i / MAP_LANES][i % MAP_LANES];
        if (stop->kind == STOP_NONE) {
            continue;
        }
        text_format(text, "stop = %d %d %s %s", i / MAP_LANES + 1, i % MAP_LANES + 1,
                    stop_kind_id(stop->kind), id_or_none(stop->id));
        for (int32_t lane = 0; lane < MAP_LANES; lane++) {
            if (stop_leads_to(stop, lane)) {
                text_format(text, " %d", lane + 1);
            }
        }
        text_add(text, "\n");
    }
}

void run_write(const Run *run, Text *text) {
    const Aftermath *last = &run->last;
    text_format(text, "phase = %s\nseed = %" PRIu64 "\nlevel = %d\nat = %d %d %d\n",
                phases[run->phase], run->seed, run->level + 1, run->act + 1, run->row + 1,
                run->lane + 1);
    stored_write_fields(text, fields, PLAIN_FIELDS, run);
    ini_write(text, "replay", run->replay);
    text_format(text, "towers = %d %d %d\nlast = %s %d %d %d %d\n", run->towers[RUN_LEFT_TOWER],
                run->towers[RUN_RIGHT_TOWER], run->towers[RUN_KING], outcomes[last->outcome],
                last->gold, last->damage[RUN_LEFT_TOWER], last->damage[RUN_RIGHT_TOWER],
                last->damage[RUN_KING]);
    for (const HeldCard *held = run->cards; held < run->cards + run->card_count; held++) {
        text_format(text, "card = %s %s\n", id_or_none(held->card), flag_word(held->upgraded));
    }
    for (int32_t i = 0; i < run->relic_count; i++) {
        text_format(text, "relic = %s\n", id_or_none(run->relics[i]));
    }
    for (const RunOffer *offer = run->offers; offer < run->offers + run->offer_count; offer++) {
        text_format(text, "offer = %s %s %s %d %d %s\n", offered_kind_ids[offer->kind],
                    id_or_none(offer->id), flag_word(offer->upgraded), offer->amount, offer->price,
                    flag_word(offer->taken));
    }
    write_map(&run->map, text);
    for (const StopVisit *visit = run->visits; visit < run->visits + run->visit_count; visit++) {
        text_format(text, "visit = %d %d %d %s %s %s\n", visit->act + 1, visit->row + 1,
                    visit->lane + 1, stop_kind_id(visit->kind), id_or_none(visit->id),
                    outcomes[visit->outcome]);
    }
}
