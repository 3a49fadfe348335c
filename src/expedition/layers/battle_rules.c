#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "content/rule_keys.h"
#include "forge.h"
#include "making.h"

enum {
    MAX_BROUGHT = SIDE_COUNT * (MAX_RELICS + MAX_DECK + 2) + 1
};

// One thing that a side brings, which is made with its companions or not at all.
typedef struct {
    Side side;
    const Layer *layer;
    int32_t slot; // in the deck, for an upgrade; else NONE
    bool is_on;
} BroughtLayer;

typedef struct {
    const RelicBook *book;
    BattleTerms terms; // with the boss's deck filled in
    Mode mode;
    const Arena *arena;
    int32_t brought_count;
    BroughtLayer brought[MAX_BROUGHT];
    Layer handicaps[SIDE_COUNT][2]; // for the towers, and for all else
    Forge forge;
    Rules draft;
    Faults faults;
} Making;

static Edit scaling(EditKind kind, const char *key, Percent share) {
    const IniField *field = unit_keys().fields;
    while (kind == EDIT_UNIT_KEY && strcmp(field->key, key) != 0) {
        field++;
    }
    return (Edit){kind, field, {CHANGE_SCALE, share, WHOLE}};
}

static const Layer *handicap(Layer *layer, const char *subjects, Percent health, Percent damage) {
    *layer = (Layer){.edit_count = 2,
                     .edits = {scaling(EDIT_UNIT_KEY, "health", health),
                               scaling(EDIT_DAMAGE, "damage", damage)}};
    for (int32_t i = 0; i < RIDER_KIND_COUNT; i++) {
        layer->riders[i] = NONE;
    }
    selector_read(&(IniEntry){.key = "for", .value = subjects}, &layer->selector, NULL, NULL);
    return layer;
}

static void add_brought(Making *making, Side side, const Layer *layer, int32_t slot) {
    making->brought[making->brought_count++] = (BroughtLayer){side, layer, slot, true};
}

// Relics go in the book's order, so that the order in which they were found makes no difference.
static void list_brought(Making *making, Side side) {
    const Workshop *workshop = making->book->workshop;
    const BattleSide *brings = &making->terms.sides[side];
    if (side == SIDE_RED && making->terms.boss != NULL) {
        add_brought(making, side, &workshop->bosses[making->terms.boss - making->book->bosses],
                    NONE);
    }
    for (int32_t slot = 0; slot < brings->deck.count; slot++) {
        const int32_t upgrade = workshop->upgrade_of[brings->deck.cards[slot]];
        if (brings->upgraded[slot] && upgrade != NONE) {
            add_brought(making, side, &workshop->upgrades[upgrade], slot);
        }
    }
    for (int32_t relic = 0; relic < making->book->relic_count; relic++) {
        if (side_has_relic(brings, relic)) {
            add_brought(making, side, &workshop->relics[relic].layer, NONE);
        }
    }
    Layer *spare = making->handicaps[side];
    if (brings->tower_health > 0) {
        add_brought(making, side, handicap(&spare[0], "tower", brings->tower_health, WHOLE), NONE);
    }
    if (brings->strength > 0) {
        add_brought(making, side, handicap(&spare[1], "!side", brings->strength, brings->strength),
                    NONE);
    }
}

static void take_layers(Making *making, Side side) {
    Forge *forge = &making->forge;
    for (const BroughtLayer *each = making->brought; each < making->brought + making->brought_count;
         each++) {
        for (int32_t i = 0; each->is_on && each->slot == NONE && i <= each->layer->companion_count;
             i++) {
            const Layer *layer =
                i == 0 ? each->layer
                       : &making->book->workshop->plain[each->layer->companions[i - 1]];
            if ((each->side == side) == layer->is_against) {
                continue;
            }
            forge->is_full |= forge->layer_count == MAX_FORGED_LAYERS;
            forge->layer_count = min_i32(forge->layer_count + 1, MAX_FORGED_LAYERS);
            forge->layers[forge->layer_count - 1] = layer;
        }
    }
}

static void mark_upgraded(Card *card) {
    char name[TITLE_SIZE - 1];
    utf8_copy_clean(name, sizeof name, card->name);
    (void)snprintf(card->name, sizeof card->name, "%s+", name);
}

static void forge_deck(Making *making, Side side, Deck *deck) {
    Forge *forge = &making->forge;
    *deck = making->terms.sides[side].deck;
    for (int32_t slot = 0; slot < deck->count; slot++) {
        const int32_t card = forge_card(forge, deck->cards[slot]);
        deck->cards[slot] = card;
        memcpy(making->draft.cards[card].set, making->mode.set, ID_SIZE);
        for (const BroughtLayer *each = making->brought;
             each < making->brought + making->brought_count; each++) {
            if (each->is_on && each->side == side && each->slot == slot) {
                forge_upgrade(forge, making->book->workshop, card, each->layer);
                mark_upgraded(&making->draft.cards[card]);
            }
        }
        changes_to_card(forge, card);
    }
}

// Of each role the arena's first stands for all. Blue's are also the arena's own.
static void forge_towers(Making *making, Side side, SideTerms *terms) {
    for (int32_t i = 0; i < making->arena->tower_count; i++) {
        const int32_t model = making->arena->towers[i].unit;
        const bool is_king = making->forge.library->units[model].tower == TOWER_KING;
        int32_t *own = is_king ? &terms->king : &terms->princess;
        *own = *own == NONE ? forge_tower(&making->forge, model) : *own;
        if (side == SIDE_BLUE) {
            making->draft.arenas[0].towers[i].unit = *own;
        }
    }
}

// No relic may price a card out of its holder's bar.
static void keep_within_bar(Making *making, Side side, const Deck *deck) {
    const int32_t cap = mode_elixir_cap(&making->draft.modes[0], side);
    for (int32_t i = 0; i < deck->count; i++) {
        Card *card = &making->draft.cards[deck->cards[i]];
        card->cost = min_i32(card->cost, cap);
    }
}

static void forge_side(Making *making, Side side, Deck *deck) {
    const BattleSide *brings = &making->terms.sides[side];
    SideTerms terms = side_terms_plain();
    (void)snprintf(terms.id, sizeof terms.id, "%s", side_name(side));
    terms.goal = brings->goal;
    terms.elixir_rate =
        brings->elixir_rate > 0 ? min_i32(brings->elixir_rate, MAX_ELIXIR_RATE) : WHOLE;
    for (int32_t i = 0; i < making->arena->tower_count; i++) {
        terms.wounds[i] = clamp_i32(brings->wounds[i], 0, TOWER_FALLEN);
    }
    forge_begin_side(&making->forge);
    take_layers(making, side);
    forge_deck(making, side, deck);
    forge_towers(making, side, &terms);
    changes_to_side(&making->forge, &terms);
    making->draft.sides[side] = terms;
    making->draft.modes[0].sides[side] = terms;
    keep_within_bar(making, side, deck);
}

static void begin_draft(Making *making, bool shares_parts) {
    const Rules *library = &making->book->workshop->library;
    Rules *draft = &making->draft;
    forge_begin(&making->forge, library, draft);
    making->forge.shares_parts = shares_parts;
    draft->physics = library->physics;
    draft->behaviour = library->behaviour;
    draft->menu_arena = NONE;
    draft->work_limited = false; // format 1, in which an idle step is no reason to refuse a battle
    draft->arena_count = 1;
    draft->arenas[0] = *making->arena;
    if (making->terms.land != NULL) {
        utf8_copy_clean(draft->arenas[0].looks, ID_SIZE, making->terms.land);
    }
    draft->side_count = SIDE_COUNT;
    draft->mode_count = 1;
    draft->modes[0] = making->mode;
}

// Through text, so that the rules are checked, and are what a reader of the log will have.
static bool try_making(Making *making, bool shares_parts, BattleRules *made) {
    begin_draft(making, shares_parts);
    forge_side(making, SIDE_BLUE, &made->decks[SIDE_BLUE]);
    forge_side(making, SIDE_RED, &made->decks[SIDE_RED]);
    made->left_out = making->forge.left_out;
    Faults *faults = &making->faults;
    faults->count = 0;
    faults->warning_count = 0;
    if (making->forge.is_full) {
        return fault_at(faults, (Place){"battle", 1}, "more than %d units or %d lists of steps",
                        MAX_UNIT_KINDS, MAX_EFFECTS);
    }
    Text text = {0};
    Ini ini = {0};
    rules_to_text(&making->draft, &text);
    const bool sound =
        (!text.failed && text.size <= MAX_RULES_TEXT
             ? ini_parse(&ini, "battle", text_string(&text), text.size, faults)
             : fault_at(faults, (Place){"battle", 1}, "the rules are too large for a replay")) &&
        rules_from_ini(&ini, &made->rules, faults);
    ini_free(&ini);
    text_free(&text);
    return sound;
}

// Takes each layer in turn that still leaves sound rules.
static bool make_what_fits(Making *making, BattleRules *made) {
    int32_t refused = 0;
    for (int32_t i = 0; i < making->brought_count; i++) {
        making->brought[i].is_on = false;
    }
    const bool has_room = try_making(making, false, made);
    for (int32_t i = 0; i < making->brought_count; i++) {
        making->brought[i].is_on = has_room;
        making->brought[i].is_on = has_room && try_making(making, false, made);
        refused += !making->brought[i].is_on;
    }
    const bool sound = try_making(making, !has_room, made);
    made->left_out += refused;
    return sound;
}

static bool check_side(const RelicBook *book, const BattleSide *side, Error *error) {
    bool sound = side->deck.count >= 0 && side->deck.count <= MAX_DECK && side->relic_count >= 0 &&
                 side->relic_count <= MAX_RELICS && side->goal >= 0 && side->goal <= MAX_TOWERS;
    for (int32_t i = 0; sound && i < side->deck.count; i++) {
        sound = side->deck.cards[i] >= 0 && side->deck.cards[i] < book->content->rules.card_count;
    }
    return sound || error_set(error, "a side brings a card or a goal that there is not");
}

static bool settle_decks(BattleTerms *terms, Error *error) {
    const BattleSide *blue = &terms->sides[SIDE_BLUE];
    BattleSide *red = &terms->sides[SIDE_RED];
    if (red->deck.count == 0 && terms->boss != NULL && terms->boss->deck.count > 0) {
        red->deck = terms->boss->deck;
        red->deck.count = min_i32(red->deck.count, blue->deck.count);
    } else if (red->deck.count == 0) {
        red->deck = blue->deck;
        memcpy(red->upgraded, blue->upgraded, sizeof red->upgraded);
    }
    return red->deck.count == blue->deck.count ||
           error_set(error, "the decks have %d and %d cards", blue->deck.count, red->deck.count);
}

static bool choose_ground(Making *making, Error *error) {
    const Rules *library = &making->book->workshop->library;
    const BattleTerms *terms = &making->terms;
    Mode *mode = &making->mode;
    *mode = library->modes[0];
    const char *arena = terms->arena != NULL  ? terms->arena
                        : terms->boss != NULL ? terms->boss->arena
                                              : library->arenas[mode->arenas[0]].id;
    making->arena = relic_book_find_arena(making->book, arena);
    mode->arena_count = 1;
    mode->arenas[0] = 0;
    mode->deal = DEAL_OWN;
    mode->seats = SIDE_COUNT;
    mode->deck_size = terms->sides[SIDE_BLUE].deck.count;
    mode->hand_size = min_i32(mode->hand_size, mode->deck_size);
    mode->time = terms->time > 0 ? terms->time : mode->time;
    return making->arena != NULL || error_set(error, "there is no arena %.60s", arena);
}

// The caller frees it.
static Making *making_open(const RelicBook *book, const BattleTerms *terms, Error *error) {
    Making *making = calloc(1, sizeof *making);
    if (making == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    making->book = book;
    making->terms = *terms;
    if (!check_side(book, &terms->sides[SIDE_BLUE], error) ||
        !check_side(book, &terms->sides[SIDE_RED], error) || !settle_decks(&making->terms, error) ||
        !choose_ground(making, error)) {
        free(making);
        return NULL;
    }
    // Red first: a boss's rule is the last thing to be left out.
    list_brought(making, SIDE_RED);
    list_brought(making, SIDE_BLUE);
    return making;
}

bool battle_rules_make(const RelicBook *book, const BattleTerms *terms, BattleRules *made,
                       Error *error) {
    Making *making = making_open(book, terms, error);
    const bool sound =
        making != NULL && (try_making(making, false, made) || make_what_fits(making, made) ||
                           faults_pass(&making->faults, error));
    free(making);
    return sound;
}

bool battle_rules_are_whole(const RelicBook *book, const BattleTerms *terms, BattleRules *made,
                            Error *error) {
    Making *making = making_open(book, terms, error);
    bool whole =
        making != NULL &&
        (try_making(making, false, made) || faults_pass(&making->faults, error)) &&
        (made->left_out == 0 ||
         error_set(error, "a list would have more than %d steps, or a side more than %d timers",
                   MAX_EFFECT_STEPS, MAX_SIDE_TIMERS));
    if (whole && making->faults.warning_count > 0 && !book->workshop->library_has_idle_steps) {
        whole = error_set(error, "%s", making->faults.warnings[0].text);
    }
    free(making);
    return whole;
}

int32_t battle_full_health(const RelicBook *book, const BattleSide *side,
                           int32_t full[MAX_TOWERS]) {
    BattleTerms terms = {.sides = {*side}};
    terms.sides[SIDE_BLUE].deck.count = 0;
    Making *making = making_open(book, &terms, NULL);
    if (making == NULL) {
        return 0;
    }
    Deck unused;
    begin_draft(making, false);
    forge_side(making, SIDE_BLUE, &unused);
    const Arena *arena = &making->draft.arenas[0];
    const int32_t count = arena->tower_count;
    for (int32_t i = 0; i < count; i++) {
        full[i] = mode_tower_health(&making->mode, &making->draft.units[arena->towers[i].unit]);
    }
    free(making);
    return count;
}

void battle_wounds(const Rules *rules, const SimState *state, Side side,
                   int32_t wounds[MAX_TOWERS]) {
    for (int32_t i = 0; i < MAX_TOWERS; i++) {
        const Unit *tower = army_find_unit(&state->armies[side], i + 1);
        wounds[i] = i >= rules->arenas[state->arena].tower_count ? 0
                    : tower == NULL
                        ? TOWER_FALLEN
                        : unit_full_health(tower, &rules->units[tower->kind]) - tower->health;
    }
}
