#include "launch.h"

#include "selection.h"

void launch_shot(Tick *tick, SideTick *team, Shot shot) {
    Army *army = team->army;
    if (army->shot_count >= MAX_SHOTS) {
        return;
    }
    shot.id = ++army->last_shot_id;
    army->shots[army->shot_count++] = shot;
    tick_emit(tick, (Event){EVENT_LAUNCHED, team->side, shot.id, shot.card, shot.effect, 0,
                            shot.position, shot.aim, shot.seat});
}

Shot shot_from_unit(const Tick *tick, const Unit *unit, int32_t effect) {
    const bool keeps_origin = tick->rules->behaviour.knock_from_source;
    return (Shot){.effect = effect,
                  .card = unit->card,
                  .seat = unit->seat,
                  .source = unit->id,
                  .target = unit->target,
                  .position = unit->position,
                  .aim = unit->position,
                  .power = WHOLE,
                  .origin = keeps_origin ? unit->position : (Vec){0, 0},
                  .copy_health = unit->copy_health,
                  .derived = {unit->derived.target_slot}};
}

void launch_hook(Tick *tick, SideTick *team, const Unit *unit, int32_t effect) {
    if (effect == NONE) {
        return;
    }
    Shot shot = shot_from_unit(tick, unit, effect);
    const Unit *target = shot_target(team, &shot);
    shot.aim = target == NULL ? shot.aim : vec_negate(target->position);
    launch_shot(tick, team, shot);
}
