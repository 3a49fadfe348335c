#include "play.h"

enum {
    ASIDE = 9 * HALF_CELL,
    FARTHEST_SHIFT = 4, // cells
    CENTRE_SHARE = 30,  // percent of the way from the middle to the attacker's lane
    LET_IN = 52,        // percent of its half that attackers may cross, where no tower shoots
};

static bool try_place(const Sight *sight, Play play, Vec place, Command *command) {
    const Cell cell = sight_cell(sight, place);
    if (sim_check_cell(sight->rules, &sight->view.state, sight_side(sight), play.card->card, cell,
                       false) != REFUSAL_NONE) {
        return false;
    }
    *command = (Command){
        .kind = COMMAND_PLAY,
        .seat = sight->seat,
        .play = {play.card->deck_index, cell},
    };
    return true;
}

bool play_command(const Sight *sight, Play play, Command *command) {
    const int32_t inwards = play.place.x > 0 ? -CELL : CELL;
    for (int32_t shift = 0; shift <= FARTHEST_SHIFT; shift++) {
        for (int32_t ahead = -shift; ahead <= shift; ahead++) {
            const int32_t aside = shift - abs_i32(ahead);
            const Distance y = play.place.y + ahead * CELL;
            if (try_place(sight, play, (Vec){play.place.x + aside * inwards, y}, command) ||
                (aside > 0 &&
                 try_place(sight, play, (Vec){play.place.x - aside * inwards, y}, command))) {
                return true;
            }
        }
    }
    return false;
}

Vec spot_at_home(const Sight *sight, Vec place) {
    const Ground *ground = &sight->ground;
    return (Vec){clamp_i32(place.x, -ground->edge, ground->edge),
                 clamp_i32(place.y, HALF_CELL - ground->half.y, ground->front)};
}

Vec spot_centre(const Sight *sight, Vec attacker) {
    const Distance y = min_i32(sight->ground.front - 3 * CELL, attacker.y - CELL);
    const Distance x = attacker.x * CENTRE_SHARE / WHOLE;
    return spot_at_home(
        sight, (Vec){x + clamp_i32(attacker.y, -3 * CELL, 0) * -attacker.x / (10 * CELL), y});
}

Vec spot_bridge(const Sight *sight, Distance lane) {
    return (Vec){sight_gate(sight, lane), sight->ground.front};
}

Vec spot_siege(const Sight *sight, const UnitKind *kind, const Piece *tower) {
    const Distance halves = kinds_halves(kind, tower->traits->kind);
    const Distance inwards = tower->at.x > 0 ? -CELL : CELL;
    Vec spot = {tower->at.x, sight->ground.front};
    // A whole cell is spared, since a building's middle may be half a cell off on both axes.
    for (Vec next = spot; abs_i32(next.x) > abs_i32(tower->at.x) / 3; next.x += inwards) {
        const Vec gap = {max_i32(abs_i32(next.x - tower->at.x) - halves, 0),
                         abs_i32(next.y - tower->at.y) - halves};
        if (rough_length(gap) + CELL > kind->range || abs_i32(next.x) < CELL) {
            break;
        }
        spot = next;
    }
    return spot;
}

Vec spot_raid(const CardTraits *card, const Piece *tower) {
    const bool on_top = card->card->unit == NONE && card->cast.lasts == 0;
    const Distance outwards = tower->at.x > 0 ? 2 * CELL : -2 * CELL;
    return (Vec){tower->at.x + (on_top ? 0 : outwards), tower->at.y};
}

Vec spot_back(const Sight *sight, Distance lane) {
    // With a lone tower in the middle, aside from it, so that one spell does not catch both.
    const Distance x = sight->ground.lane < CELL ? ASIDE : lane * 2 / 3;
    return (Vec){x, 3 * HALF_CELL - sight->ground.half.y};
}

Vec spot_split(const Sight *sight, const CardTraits *card, Distance lane) {
    const int32_t outwards = lane > 0 ? 1 : -1;
    bool straddles = false;
    for (int32_t i = 0; i < card->card->member_count; i++) {
        straddles |= card->card->formation[i].x * outwards < 0;
    }
    return (Vec){(straddles ? outwards : -outwards) * HALF_CELL, 6 * CELL - sight->ground.half.y};
}

Vec spot_pocket(const Sight *sight, Distance lane) {
    return (Vec){lane > 0 ? HALF_CELL : -HALF_CELL, sight->ground.pocket};
}

const Piece *play_threat(const Sight *sight, Distance margin) {
    // Without towers to help, an early answer gains nothing, and a late one is a bigger one.
    const Distance line =
        margin - (sight->ground.unguarded ? sight->ground.half.y * LET_IN / WHOLE : 0);
    const Piece *worst = NULL;
    Distance least = INT32_MAX;
    for (int32_t i = sight->theirs.tower_count; i < sight->theirs.count; i++) {
        const Piece *piece = &sight->theirs.items[i];
        const UnitKind *kind = piece->traits->kind;
        const Piece *tower = pieces_nearest_tower(&sight->mine, piece->at);
        if (tower == NULL) {
            continue;
        }
        const Distance halves = kinds_halves(kind, tower->traits->kind);
        const Distance to_go = rough_distance(piece->at, tower->at) - halves - kind->range;
        const bool coming = kind->speed > 0 && piece->at.y - kind->speed < line;
        if ((coming || to_go < CELL) && to_go < least) {
            least = to_go;
            worst = piece;
        }
    }
    return worst;
}
