#include "content/figures.h"

static CardFigures harm_figures(const Rules *rules, int32_t effect) {
    const EffectSummary *sum = &rules->effects[effect].summary;
    const Step *chain = effect_find(rules, effect, STEP_CHAIN);
    const bool spreads = sum->splash > 0 || (chain != NULL && chain->count > 1);
    return (CardFigures){.unit = NONE,
                         .damage = sum->damage,
                         .splash = sum->splash,
                         .hits_many = sum->damaged != 0 && spreads,
                         .hits = sum->damaged};
}

static CardFigures unit_figures(const Rules *rules, int32_t index, int32_t count) {
    const UnitKind *unit = &rules->units[index];
    CardFigures figures = {0};
    if (unit->on_attack != NONE) {
        figures = harm_figures(rules, unit->on_attack);
        figures.hits = unit->targets;
        if (effect_find(rules, unit->on_attack, STEP_VANISH) == NULL) {
            figures.damage_per_second =
                divide_rounded(figures.damage * TICKS_PER_SECOND, unit->hit_every);
        }
    }
    figures.unit = index;
    figures.count = count;
    figures.health = unit->health;
    return figures;
}

CardFigures card_figures(const Rules *rules, int32_t card) {
    const Card *played = &rules->cards[card];
    if (played->unit != NONE) {
        return unit_figures(rules, played->unit, played->member_count);
    }
    const EffectSummary *cast = &rules->effects[played->on_cast].summary;
    const Step *spawn = effect_find(rules, played->on_cast, STEP_SPAWN);
    return spawn != NULL && cast->damage == 0 ? unit_figures(rules, spawn->subject, cast->spawned)
                                              : harm_figures(rules, played->on_cast);
}

const char *card_kind_name(CardKind kind) {
    static const char *const names[] = {"troop", "building", "spell"};
    return names[kind];
}

const char *reach_name(Reach reach) {
    static const char *const names[] = {"nothing",       "ground troops", "air",
                                        "all troops",    "buildings",     "ground",
                                        "air+buildings", "ground+air"};
    return names[reach];
}
