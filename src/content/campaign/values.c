#include "../stand_in.h"
#include "content/puzzle.h"
#include "content/rules_text.h"
#include "reader.h"

enum {
    MAX_SHIFT = 4 // cells that an adapted move or mark may be from where it was meant
};

static bool blame(const IniEntry *entry, const Error *error, Faults *faults) {
    return fault_at(faults, entry->place, "%s", error->message);
}

bool campaign_read_venue(const IniSection *section, CampaignReader *reader, Faults *faults) {
    const IniEntry *mode = ini_find(section, "mode");
    const IniEntry *arena = ini_find(section, "arena");
    Venue *venue = &reader->venue;
    Error error;
    venue->mode = 0;
    if (mode != NULL && !rules_parse_mode(reader->rules, mode->value, &venue->mode, &error)) {
        return blame(mode, &error, faults);
    }
    venue->arena = reader->rules->modes[venue->mode].arenas[0];
    return arena == NULL ||
           rules_parse_arena(reader->rules, venue->mode, arena->value, &venue->arena, &error) ||
           (reader->models != NULL && !reader->exact) || blame(arena, &error, faults);
}

bool campaign_read_card(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const CampaignReader *reader = context;
    Error error;
    return rules_parse_card(reader->rules, reader->venue.mode, entry->value, value, &error) ||
           blame(entry, &error, faults);
}

bool campaign_read_deck(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const CampaignReader *reader = context;
    Error error;
    const int32_t mode = reader->venue.mode;
    Deck deck;
    if (reader->models != NULL &&
        stand_in_deck(reader->rules, reader->models, mode, entry->value, &deck) &&
        deck_check(reader->rules, mode, &deck, NULL)) {
        *(Deck *)value = deck;
        return true;
    }
    return deck_parse(reader->rules, NULL, mode, entry->value, value, &error) ||
           blame(entry, &error, faults);
}

bool campaign_read_hand(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const CampaignReader *reader = context;
    Deck *hand = value;
    Error error;
    const int32_t mode = reader->venue.mode;
    if (!deck_from_ids(reader->rules, mode, entry->value, hand, &error) &&
        (reader->models == NULL ||
         !stand_in_deck(reader->rules, reader->models, mode, entry->value, hand))) {
        return blame(entry, &error, faults);
    }
    return (hand->count >= 1 && hand->count <= MAX_HAND) ||
           fault_at(faults, entry->place, "a hand has 1 to %d cards", MAX_HAND);
}

static bool split(const IniEntry *entry, int32_t count, const char *form, IniWords *words,
                  Faults *faults) {
    ini_split(entry, words);
    return words->count == count ||
           fault_at(faults, entry->place, "%s is written %s", entry->key, form);
}

static bool read_place(const CampaignReader *reader, const IniEntry words[2], Cell *cell,
                       Faults *faults) {
    const Arena *arena = &reader->rules->arenas[reader->venue.arena];
    const Arena *meant =
        reader->is_lesson && reader->lessons_arena != NULL ? reader->lessons_arena : arena;
    if (!ini_int(&words[0], 0, meant->width - 1, &cell->x, faults) ||
        !ini_int(&words[1], 0, meant->height - 1, &cell->y, faults)) {
        return false;
    }
    *cell = campaign_fit_place(reader, meant, *cell);
    return true;
}

bool campaign_read_cell(const IniEntry *entry, void *value, void *context, Faults *faults) {
    IniWords words;
    return split(entry, 2, "X Y", &words, faults) &&
           read_place(context, words.items, value, faults);
}

bool campaign_read_cells(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const CampaignReader *reader = context;
    const Arena *arena = &reader->rules->arenas[reader->venue.arena];
    CellRect *cells = value;
    IniWords words;
    Cell corner = {0};
    if (!split(entry, 4, "LEFT TOP WIDTH HEIGHT", &words, faults) ||
        !read_place(reader, words.items, &corner, faults)) {
        return false;
    }
    *cells = (CellRect){.x = corner.x, .y = corner.y};
    return ini_int(&words.items[2], 1, arena->width - corner.x, &cells->width, faults) &&
           ini_int(&words.items[3], 1, arena->height - corner.y, &cells->height, faults);
}

static void clear_field(const CampaignReader *reader) {
    Rng rng = rng_seeded(0);
    const Deck unplayed = deck_random(reader->rules, reader->venue.mode, &rng);
    const SimSetup setup = venue_setup(reader->venue, &unplayed);
    sim_start(reader->rules, &setup, reader->field);
}

static CellRect widened(const CampaignReader *reader, CellRect cells, int32_t margin) {
    const Arena *arena = &reader->rules->arenas[reader->venue.arena];
    const int32_t left = max_i32(cells.x - margin, 0);
    const int32_t top = max_i32(cells.y - margin, 0);
    return (CellRect){left, top, min_i32(cells.x + cells.width + margin, arena->width) - left,
                      min_i32(cells.y + cells.height + margin, arena->height) - top};
}

static bool find_room(const CampaignReader *reader, Side side, bool anywhere, CellRect cells,
                      Move *move) {
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        const Cell cell = {cells.x + i % cells.width, cells.y + i / cells.width};
        if (sim_check_cell(reader->rules, reader->field, side, move->card, cell, anywhere) ==
            REFUSAL_NONE) {
            move->cell = cell;
            return true;
        }
    }
    return false;
}

bool campaign_fit_cells(const CampaignReader *reader, int32_t card, CellRect *cells) {
    clear_field(reader);
    for (int32_t margin = 0; margin <= MAX_SHIFT; margin++) {
        const CellRect wider = widened(reader, *cells, margin);
        if (find_room(reader, SIDE_BLUE, false, wider, &(Move){.card = card})) {
            *cells = wider;
            return true;
        }
    }
    return false;
}

// A move that the match refuses would just never happen, with no word of why.
static Refusal land(const CampaignReader *reader, Side side, Move *move) {
    clear_field(reader);
    const CellRect meant = {move->cell.x, move->cell.y, 1, 1};
    for (int32_t margin = 0; reader->models != NULL && margin <= MAX_SHIFT; margin++) {
        if (find_room(reader, side, true, widened(reader, meant, margin), move)) {
            break;
        }
    }
    return sim_check_cell(reader->rules, reader->field, side, move->card, move->cell, true);
}

static bool read_moved_card(const IniEntry *entry, CampaignReader *reader, int32_t *card,
                            Faults *faults) {
    if (reader->models == NULL || reader->exact) {
        return campaign_read_card(entry, card, reader, faults);
    }
    *card =
        stand_in_card(reader->rules, reader->models, reader->venue.mode, entry->value, &(Deck){0});
    return *card != NONE;
}

static bool read_move(const IniEntry *entry, Side side, MoveList *moves, CampaignReader *context,
                      Faults *faults) {
    IniWords words;
    Move move = {0};
    if (!split(entry, 4, "SECONDS CARD X Y", &words, faults) ||
        !ini_ticks(&words.items[0], 0, PUZZLE_TICKS, &move.after, faults) ||
        !read_moved_card(&words.items[1], context, &move.card, faults) ||
        !read_place(context, &words.items[2], &move.cell, faults)) {
        return false;
    }
    if (moves->count == MAX_MOVES) {
        return fault_at(faults, entry->place, "more than %d of '%s'", MAX_MOVES, entry->key);
    }
    if (moves->count > 0 && move.after < moves->items[moves->count - 1].after) {
        return fault_at(faults, entry->place, "the times of '%s' must not fall", entry->key);
    }
    const Refusal refusal = land(context, side, &move);
    if (refusal != REFUSAL_NONE) {
        return fault_at(faults, entry->place, "%s cannot land there: %s", words.items[1].value,
                        refusal_text(refusal));
    }
    moves->items[moves->count++] = move;
    return true;
}

bool campaign_read_blue_move(const IniEntry *entry, void *value, void *context, Faults *faults) {
    return read_move(entry, SIDE_BLUE, value, context, faults);
}

bool campaign_read_red_move(const IniEntry *entry, void *value, void *context, Faults *faults) {
    return read_move(entry, SIDE_RED, value, context, faults);
}
