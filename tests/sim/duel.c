#include "sim/duel.h"

#include <stddef.h>

#include "sim/scene.h"

enum {
    COLUMN = 13,
    TOWERS = 3
};

static int32_t units_of(const Scene *scene, Side side) {
    return scene->state.armies[side].unit_count - TOWERS;
}

static void use_abilities(Scene *scene) {
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        const Unit *champion = seat_champion(&scene->state, seat);
        const bool gathers =
            champion != NULL && scene->rules.units[champion->kind].gather_limit > 0;
        if (champion != NULL && (!gathers || champion->souls > 2)) {
            command_list_add(&scene->queued, (Command){.kind = COMMAND_ABILITY, .seat = seat});
        }
    }
}

static int32_t spell_row(const Scene *scene, const Card *spell, int32_t blue_row, int32_t red_row) {
    const Rules *rules = &scene->rules;
    if (effect_find(rules, spell->on_cast, STEP_FORD) != NULL) {
        return (blue_row + red_row) / 2;
    }
    const EffectSummary *cast = &rules->effects[spell->on_cast].summary;
    const bool rolls = effect_find(rules, spell->on_cast, STEP_ROLL) != NULL;
    return rolls ? red_row + 2 : cast->damage > 0 || cast->spawned > 0 ? red_row : blue_row;
}

bool duel_is_won(Duel duel) {
    Scene *scene = scene_open_quiet(NULL);
    scene_kind(scene, "princess_tower")->armour = MAX_AMOUNT;
    const int32_t red_row = duel.river ? 12 : 17;
    const int32_t blue_row = red_row + 5;
    const Card *card = &scene->rules.cards[scene_card(scene, duel.card)];
    scene_queue(scene, SIDE_RED, duel.foe, COLUMN, red_row);
    if (card->kind != CARD_SPELL) {
        scene_queue(scene, SIDE_BLUE, duel.card, COLUMN, blue_row);
    }
    if (duel.ally != NULL) {
        scene_queue(scene, SIDE_BLUE, duel.ally, COLUMN, blue_row + (card->unit != NONE ? 2 : 0));
    }
    scene_run(scene, 1);
    if (card->kind == CARD_SPELL) {
        scene_put(scene, SIDE_BLUE, duel.card, COLUMN, spell_row(scene, card, blue_row, red_row));
    }
    // Death effects may still bring more, so an empty side has to stay empty for a moment.
    Ticks empty = 0;
    for (Ticks left = 28 * SECOND; left > 0 && empty < 2; left--) {
        use_abilities(scene);
        scene_run(scene, 1);
        empty = units_of(scene, SIDE_RED) == 0 ? empty + 1 : 0;
    }
    return empty == 2 &&
           (units_of(scene, SIDE_BLUE) > 0 || (card->kind == CARD_SPELL && duel.ally == NULL));
}
