// Who enters a tournament, with whom, and in what order.
#include "base/rng.h"
#include "base/utf8.h"
#include "server.h"

static bool is_whole_entrant(const RoomServer *room, const Member *member) {
    return room->settings.seat_count == SIDE_COUNT || member->people > 1;
}

Entrant draw_entrant_of(const RoomServer *room, const Member *member, const Member *mate) {
    Entrant entrant = {.members = {member_number(room, member), member_number(room, mate)},
                       .is_bot = member->is_bot && (mate == NULL || mate->is_bot)};
    const char *second = mate != NULL ? mate->names[0] : member->names[1];
    const bool is_pair = room->settings.seat_count > SIDE_COUNT && second[0] != '\0';
    utf8_copy_clean(entrant.name, sizeof entrant.name,
                    is_pair ? message_of("%s and %s", member->names[0], second).text
                            : member->names[0]);
    return entrant;
}

// Who is still to be drawn.
typedef struct {
    const RoomServer *room;
    int32_t count;
    const Member *members[MAX_MEMBERS]; // NULL once drawn
} Hat;

static Hat fill_hat(const RoomServer *room, Rng *rng) {
    int32_t order[MAX_MEMBERS];
    for (int32_t i = 0; i < room->member_count; i++) {
        order[i] = i;
    }
    rng_shuffle(rng, order, room->member_count);
    Hat hat = {.room = room};
    // People first, so that they are teamed with each other before any is with a bot.
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < room->member_count; i++) {
            const Member *member = &room->members[order[i]];
            if (member_is_player(member) && member->is_bot == (pass == 1) &&
                member_silence_ms(room, member) <= SEAT_HELD_MS) {
                hat.members[hat.count++] = member;
            }
        }
    }
    return hat;
}

static bool sit_together(const Member *member, const Member *other) {
    return member->table != NULL && member->table == other->table &&
           seat_mate(seats_first(chairs_of(member))) == seats_first(chairs_of(other));
}

// NULL if there is none.
static const Member *draw_mate(Hat *hat, const Member *member, bool chosen) {
    for (int32_t i = 0; i < hat->count; i++) {
        const Member *other = hat->members[i];
        if (other != NULL && other != member && !is_whole_entrant(hat->room, other) &&
            (!chosen || sit_together(member, other))) {
            hat->members[i] = NULL;
            return other;
        }
    }
    return NULL;
}

// First those who have made their own team, and then the rest.
static int32_t make_entrants(Hat *hat, Entrant entrants[MAX_ENTRANTS]) {
    int32_t count = 0;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < hat->count && count < MAX_ENTRANTS; i++) {
            const Member *member = hat->members[i];
            if (member == NULL) {
                continue;
            }
            const bool whole = is_whole_entrant(hat->room, member);
            const Member *mate = whole ? NULL : draw_mate(hat, member, pass == 0);
            if (whole || mate != NULL || pass == 1) {
                hat->members[i] = NULL;
                entrants[count++] = draw_entrant_of(hat->room, member, mate);
            }
        }
    }
    return count;
}

int32_t draw_entrants(const RoomServer *room, uint64_t seed, Entrant entrants[MAX_ENTRANTS]) {
    Rng rng = rng_stream(seed, 1);
    Hat hat = fill_hat(room, &rng);
    const int32_t count = make_entrants(&hat, entrants);
    for (int32_t i = count - 1; i > 0; i--) {
        const int32_t other = rng_below(&rng, i + 1);
        const Entrant entrant = entrants[i];
        entrants[i] = entrants[other];
        entrants[other] = entrant;
    }
    return count;
}
