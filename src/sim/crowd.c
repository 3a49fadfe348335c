#include "crowd.h"

#include "roster.h"

enum {
    UNIT_LENGTH = 1024
};

// One of two overlapping troops, in its own frame.
typedef struct {
    Motion *motion;
    Vec away;      // from the other, UNIT_LENGTH long
    int32_t share; // of the giving way, out of UNIT_LENGTH
} Contact;

static int32_t along(Vec velocity, Vec direction) {
    return (velocity.x * direction.x + velocity.y * direction.y) / UNIT_LENGTH;
}

// A troop that walks into another also steps aside, or two that meet squarely would stand for
// ever. It takes the side that its heading already favours.
static void give_way(Contact contact, Distance overlap, Speed closing) {
    const Vec away = contact.away;
    const Vec cruise = contact.motion->cruise;
    const Distance back = overlap * contact.share / (2 * UNIT_LENGTH);
    Distance aside = 0;
    if (closing > 0 && along(cruise, away) < 0) {
        aside = closing / TICKS_PER_SECOND * contact.share / UNIT_LENGTH;
        aside = cruise.y * away.x - cruise.x * away.y > 0 ? aside : -aside;
    }
    contact.motion->shove.x += (away.x * back - away.y * aside) / UNIT_LENGTH;
    contact.motion->shove.y += (away.y * back + away.x * aside) / UNIT_LENGTH;
}

// Every division here is of a value that changes sign, or of one that does not change, when the
// two swap roles. So it does not matter which is `first`.
static void separate(const Tick *tick, Team *first, int32_t first_slot, Team *second,
                     int32_t second_slot) {
    const Unit *a = &first->army->units[first_slot];
    const Unit *b = &second->army->units[second_slot];
    const bool friends = first == second;
    const Vec offset =
        friends ? vec_sub(a->position, b->position) : vec_add(a->position, b->position);
    const Distance touching = a->derived.half + b->derived.half;
    // A jumper clears the troops below it, or one wedged on the bank could keep it in the air.
    if (vec_length_squared(offset) >= touching * touching || a->activity == ACTIVITY_JUMPING ||
        b->activity == ACTIVITY_JUMPING) {
        return;
    }
    const Distance distance = vec_length(offset);
    // From one spot, enemies part towards their own ends, and friends to left and right.
    const Vec backward = forward_by(tick->arena, -UNIT_LENGTH);
    Vec away = friends ? (Vec){-backward.y, backward.x} : backward;
    if (distance > 0) {
        away = (Vec){offset.x * UNIT_LENGTH / distance, offset.y * UNIT_LENGTH / distance};
    }
    const int32_t mass_a = kind_of(tick, a)->mass;
    const int32_t mass_b = kind_of(tick, b)->mass;
    const Contact one = {&first->motions[first_slot], away,
                         mass_b * UNIT_LENGTH / (mass_a + mass_b)};
    const Contact other = {&second->motions[second_slot], friends ? vec_negate(away) : away,
                           mass_a * UNIT_LENGTH / (mass_a + mass_b)};
    const Speed closing =
        -along(one.motion->cruise, one.away) - along(other.motion->cruise, other.away);
    give_way(one, touching - distance, closing);
    give_way(other, touching - distance, closing);
}

// Each pair once: friends from the lower slot, and enemies from blue's.
static void meet_neighbours(Tick *tick, Team *team, int32_t slot, Reach layer) {
    const uint8_t *box = team->army->units[slot].derived.bands;
    uint64_t later = ~(slot_bit(slot) - 1) ^ slot_bit(slot);
    for (int32_t word = slot / WORD_SLOTS; word < roster_words(team->army); word++) {
        const Roster *roster = &team->army->derived.roster[word];
        for (uint64_t near = roster_near(roster, box) & roster->reached[layer] & later;
             near != 0;) {
            separate(tick, team, slot, team, take_slot(&near, word));
        }
        later = UINT64_MAX;
    }
    for (int32_t word = 0; team->side == SIDE_BLUE && word < roster_words(team->enemy); word++) {
        const Roster *roster = &team->enemy->derived.roster[word];
        for (uint64_t near = roster_near(roster, box) & roster->reached[layer]; near != 0;) {
            separate(tick, team, slot, &tick->teams[SIDE_RED], take_slot(&near, word));
        }
    }
}

void crowd_shove(Tick *tick) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        Team *team = &tick->teams[side];
        for (int32_t word = 0; word < roster_words(team->army); word++) {
            const Roster *roster = &team->army->derived.roster[word];
            for (uint64_t troops = roster->reached[REACH_GROUND | REACH_AIR]; troops != 0;) {
                const int32_t slot = take_slot(&troops, word);
                const bool flies = (roster->reached[REACH_AIR] & slot_bit(slot)) != 0;
                meet_neighbours(tick, team, slot, flies ? REACH_AIR : REACH_GROUND);
            }
        }
    }
}
