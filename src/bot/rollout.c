#include "rollout.h"

#include <string.h>

enum {
    // In the units of Sketch.work.
    STEP_WORK = 30,
    TROOP_WORK = 14,
    SHOT_WORK = 6,
};

static const Army *army_of(const Rollout *rollout, Camp camp) {
    const Side own = sight_side(rollout->accounts.sight);
    return &rollout->world.armies[camp == CAMP_MINE ? own : side_other(own)];
}

static bool is_under_a_tower(const Rollout *rollout, Camp camp, EntityId id) {
    const Army *enemy = army_of(rollout, camp_other(camp));
    const int32_t towers = rollout->accounts.sight->arena->tower_count;
    for (int32_t i = 0; i < enemy->unit_count && enemy->units[i].id <= towers; i++) {
        if (enemy->units[i].target == id) {
            return true;
        }
    }
    return false;
}

// `engaged` stands for being shot at by a tower.
static void note_army(Rollout *rollout, Camp camp) {
    const Sight *sight = rollout->accounts.sight;
    const Army *army = army_of(rollout, camp);
    Force *force = &rollout->accounts.forces[camp];
    const EntityId newest = force->count == 0 ? INT32_MAX : rollout->ids[camp][force->count - 1];
    force->count = min_i32(army->unit_count, MAX_FIGHTERS);
    for (int32_t i = 0; i < force->count; i++) {
        const Unit *unit = &army->units[i];
        Fighter *fighter = &force->fighters[i];
        fighter->traits = traits_of(sight->traits, unit);
        fighter->at = sight_place_of(sight, camp == CAMP_MINE, unit->position);
        fighter->health = unit->health;
        fighter->shield = unit_status_strength(unit, STATUS_SHIELDED, rollout->world.tick);
        fighter->rate = sketch_rate_of(sight, unit);
        fighter->engaged = is_under_a_tower(rollout, camp, unit->id);
        rollout->ids[camp][i] = unit->id;
        const UnitTraits *parent =
            unit->card == NONE ? NULL : sight->traits->cards[unit->card].unit;
        if (unit->id > newest && parent != NULL && parent->brood == fighter->traits) {
            sketch_book(&rollout->accounts, camp, fighter, -fighter_worth(fighter), BY_TROOP);
        }
    }
}

static bool is_in_range(const Rollout *rollout, Camp camp, const Fighter *victim) {
    const Force *enemies = &rollout->accounts.forces[camp_other(camp)];
    for (int32_t i = 0; i < enemies->count; i++) {
        const Fighter *enemy = &enemies->fighters[i];
        const UnitKind *kind = enemy->traits->kind;
        const Distance halves = kinds_halves(kind, victim->traits->kind);
        if (kind->tower == TOWER_NONE && traits_can_hit(enemy->traits, victim->traits) &&
            rough_gap(enemy->at, victim->at, halves) <= kind->range + HALF_CELL) {
            return true;
        }
    }
    return false;
}

// With no enemy in range, a loss is put down to a spell.
static void count_losses(Rollout *rollout, Camp camp) {
    Sketch *accounts = &rollout->accounts;
    const Force *force = &accounts->forces[camp];
    for (int32_t i = 0; i < force->count; i++) {
        const Fighter *was = &force->fighters[i];
        const Unit *unit = army_find_unit(army_of(rollout, camp), rollout->ids[camp][i]);
        const int32_t left =
            unit == NULL
                ? 0
                : unit->health + unit_status_strength(unit, STATUS_SHIELDED, rollout->world.tick);
        const int32_t lost = was->health + was->shield - left;
        if (lost != 0) {
            const bool spell = was->traits->kind->lifetime == 0 && !is_in_range(rollout, camp, was);
            const Cause cause = was->engaged ? BY_TOWER : (spell ? BY_BLAST : BY_TROOP);
            sketch_book_harm(accounts, camp, was, lost, cause);
        }
    }
}

static void settle(Rollout *rollout) {
    Sketch *accounts = &rollout->accounts;
    accounts->share = prices_share_at(accounts->prices, accounts->now);
    count_losses(rollout, CAMP_MINE);
    count_losses(rollout, CAMP_THEIRS);
    note_army(rollout, CAMP_MINE);
    note_army(rollout, CAMP_THEIRS);
    accounts->now = rollout_time(rollout);
}

void rollout_begin(Rollout *rollout, const Sight *sight, const SketchPrices *prices) {
    sketch_clear(&rollout->accounts, sight, prices);
    sim_copy(&rollout->world, &sight->view.state);
    settle(rollout);
}

void rollout_copy(Rollout *copy, const Rollout *rollout) {
    sketch_copy(&copy->accounts, &rollout->accounts);
    memcpy(copy->ids, rollout->ids, sizeof copy->ids);
    sim_copy(&copy->world, &rollout->world);
}

static EntityId count_births(const Rollout *rollout) {
    return army_of(rollout, CAMP_MINE)->last_unit_id + army_of(rollout, CAMP_THEIRS)->last_unit_id;
}

int32_t rollout_step(Rollout *rollout, const Command *command) {
    CommandList commands;
    commands.count = 0;
    if (command != NULL) {
        command_list_add(&commands, *command);
    }
    const Sight *sight = rollout->accounts.sight;
    const EntityId births = count_births(rollout);
    sim_step(sight->rules, &rollout->world, &commands, NULL);
    // A newcomer is noted at once, or it could come and go between two counts.
    if (rollout_time(rollout) % BEAT == 0 || count_births(rollout) != births) {
        settle(rollout);
    }
    int32_t work = STEP_WORK;
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        const Army *army = &rollout->world.armies[side];
        work += max_i32(army->unit_count - sight->arena->tower_count, 0) * TROOP_WORK +
                army->shot_count * SHOT_WORK;
    }
    return work;
}

void rollout_hand_over(Rollout *rollout, Sketch *sketch) {
    const Sketch *accounts = &rollout->accounts;
    settle(rollout);
    sketch_begin(sketch, accounts->sight, accounts->prices, &rollout->world);
    for (int32_t camp = 0; camp < CAMP_COUNT; camp++) {
        Losses *losses = &sketch->losses[camp];
        const Losses *before = &accounts->losses[camp];
        losses->towers += before->towers;
        losses->blasted += before->blasted;
        losses->burnt += before->burnt;
        losses->at_home += before->at_home;
        losses->abroad += before->abroad;
        losses->to_towers += before->to_towers;
    }
}
