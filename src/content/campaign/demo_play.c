#include "content/demo.h"
#include "content/figures.h"

enum {
    PAN_TICKS = TICKS_PER_SECOND
};

// A set of bits for what a common scene would not bring out.
static uint32_t mechanics(const Rules *rules, int32_t index) {
    static const StepKind steps[] = {STEP_DASH,      STEP_LEAP,  STEP_FORD,  STEP_RAMPAGE,
                                     STEP_STRONGEST, STEP_REEL,  STEP_TAUNT, STEP_CLOAK,
                                     STEP_COPY,      STEP_RAISE, STEP_ECHO};
    const Card *card = &rules->cards[index];
    const UnitKind *unit = card->unit != NONE ? &rules->units[card->unit] : NULL;
    uint32_t found =
        unit == NULL ? 0U : (unit->hides ? 1U : 0U) | (unit->fades_after > 0 ? 2U : 0U);
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        const bool has = effect_find(rules, card->on_cast, steps[i]) != NULL ||
                         effect_find(rules, card->on_ability, steps[i]) != NULL ||
                         (unit != NULL && effect_find(rules, unit->on_special, steps[i]) != NULL);
        found = found << 1U | (has ? 1U : 0U);
    }
    return found;
}

static bool can_stage(const DemoScene *scene, const Rules *rules, int32_t card) {
    return scene->length > 0 &&
           mode_has_card(&rules->modes[scene->venue.mode], &rules->cards[card]);
}

static DemoKind common_kind(const Rules *rules, int32_t card) {
    if (rules->cards[card].kind == CARD_SPELL) {
        return DEMO_SPELL;
    }
    return card_figures(rules, card).hits_many ? DEMO_CROWD : DEMO_DUEL;
}

const DemoScene *demo_scene_for(const Campaign *campaign, const Rules *rules, int32_t card) {
    const uint32_t own = mechanics(rules, card);
    const DemoScene *best = &campaign->demos[common_kind(rules, card)];
    for (int32_t i = 0; i < campaign->card_demo_count; i++) {
        const DemoScene *scene = &campaign->card_demos[i];
        if (deck_find(&scene->cards, card) != NONE) {
            return scene;
        }
        const int32_t model = scene->cards.cards[0];
        if (own != 0 && own == mechanics(rules, model) &&
            rules->cards[card].kind == rules->cards[model].kind && can_stage(scene, rules, card)) {
            best = scene;
        }
    }
    return can_stage(best, rules, card) ? best : NULL;
}

void demo_scene_start(const DemoScene *scene, const Rules *rules, Rules *staged, SimState *state) {
    for (int32_t i = 0; i < rules->unit_count; i++) {
        const bool holds_fire = rules->units[i].tower != TOWER_NONE && !scene->towers_fire;
        staged->units[i].targets = holds_fire ? (Reach)0 : rules->units[i].targets;
    }
    Rng rng = rng_seeded(0);
    const Deck unplayed = deck_random(rules, scene->venue.mode, &rng);
    const SimSetup setup = venue_setup(scene->venue, &unplayed);
    sim_start(staged, &setup, state);
}

void demo_scene_step(const DemoScene *scene, int32_t card, const Rules *staged, SimState *state,
                     EventList *events) {
    const MoveList star = {1, {{scene->after, card, scene->cell}}};
    CommandList commands = {0};
    moves_put(&star, SIDE_BLUE, state->tick, &commands);
    moves_put(&scene->friends, SIDE_BLUE, state->tick, &commands);
    moves_put(&scene->foes, SIDE_RED, state->tick, &commands);
    // Once, and as soon as it can be used: a stun or a slow deployment only puts it off.
    if (card_is_champion(&staged->cards[card]) && state->tick >= scene->ability &&
        state->seats[SIDE_BLUE].ability_at == 0) {
        command_list_add(&commands, (Command){.kind = COMMAND_ELIXIR, .seat = SIDE_BLUE});
        command_list_add(&commands, (Command){.kind = COMMAND_ABILITY, .seat = SIDE_BLUE});
    }
    sim_step(staged, state, &commands, events);
}

Vec demo_scene_centre(const DemoScene *scene, Ticks tick, int32_t thousandths) {
    const Cell from = scene->centre;
    const Cell to = scene->pan.after == NONE ? from : scene->pan.cell;
    const int32_t whole = 1000 * PAN_TICKS;
    const int32_t done = clamp_i32(1000 * (tick - scene->pan.after) + thousandths, 0, whole);
    return (Vec){from.x * CELL + HALF_CELL + scale_i32((to.x - from.x) * CELL, done, whole),
                 from.y * CELL + HALF_CELL + scale_i32((to.y - from.y) * CELL, done, whole)};
}
