// Counting a match among people, and the arithmetic of ratings.
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "internal.h"

enum {
    CHANCE_STEP = 50
};

// 1 / (1 + 10^(-lead / 400)) at each step of the lead.
static const int32_t chances[] = {500, 571, 640, 703, 760, 808, 849, 882, 909,
                                  930, 947, 960, 969, 977, 983, 987, 990};

int32_t rating_chance(int32_t lead) {
    const int32_t size = min_i32(abs_i32(lead), CHANCE_STEP * (COUNT_OF(chances) - 1));
    const int32_t step = min_i32(size / CHANCE_STEP, COUNT_OF(chances) - 2);
    const int32_t rise = (chances[step + 1] - chances[step]) * (size - step * CHANCE_STEP);
    const int32_t chance = chances[step] + divide_rounded(rise, CHANCE_STEP);
    return lead < 0 ? CERTAINTY - chance : chance;
}

int32_t rating_change(int32_t lead, MatchVerdict verdict) {
    const int32_t halves = (verdict == VERDICT_WON) + (verdict != VERDICT_LOST);
    return divide_rounded(RATING_STAKE * (halves * CERTAINTY / 2 - rating_chance(lead)), CERTAINTY);
}

Score rival_score(const Rival *rival) {
    return (Score){rival->duels.wins + rival->teams.wins, rival->duels.losses + rival->teams.losses,
                   rival->duels.draws + rival->teams.draws};
}

int32_t rival_streak(const Rival *rival) {
    const char *recent = rival->recent;
    const int32_t count = (int32_t)strlen(recent);
    int32_t streak = 0;
    while (streak < count && recent[count - 1 - streak] == recent[count - 1]) {
        streak++;
    }
    return streak;
}

int32_t rivals_find(const Rivals *rivals, const char *name) {
    for (int32_t i = 0; i < rivals->count; i++) {
        if (strcmp(rivals->people[i].name, name) == 0) {
            return i;
        }
    }
    return NONE;
}

int32_t rivals_enter(Rivals *rivals, const char *name) {
    int32_t index = rivals_find(rivals, name);
    if (index == NONE && rivals->count < MAX_RIVALS) {
        index = rivals->count++;
        rivals->people[index] = (Rival){.rating = FIRST_RATING};
        utf8_copy_clean(rivals->people[index].name, PLAYER_NAME_SIZE, name);
    }
    return index;
}

static int highest_first(const void *first, const void *second) {
    const Rival *a = first;
    const Rival *b = second;
    return a->rating != b->rating ? b->rating - a->rating : strcmp(a->name, b->name);
}

void rivals_sort(Rivals *rivals) {
    qsort(rivals->people, (size_t)rivals->count, sizeof(Rival), highest_first);
}

void rival_add_verdict(Rival *rival, MatchVerdict verdict) {
    size_t count = strlen(rival->recent);
    if (count == RECENT_MATCHES) {
        memmove(rival->recent, rival->recent + 1, --count);
    }
    rival->recent[count] = (char)verdict;
}

void rivals_add_change(Rivals *rivals, int32_t change) {
    if (rivals->change_count == RECENT_CHANGES) {
        memmove(rivals->changes, rivals->changes + 1, sizeof change * (RECENT_CHANGES - 1));
        rivals->change_count--;
    }
    rivals->changes[rivals->change_count++] = change;
}

int32_t rating_moved(int32_t rating, int32_t change) {
    return clamp_i32(rating + change, 0, MAX_RATING);
}

static void score_add(Score *score, MatchVerdict verdict) {
    score->wins += verdict == VERDICT_WON;
    score->losses += verdict == VERDICT_LOST;
    score->draws += verdict == VERDICT_DRAWN;
}

// A side is rated at the mean of its players. `others` is by seat, and NONE for one not listed.
static void rate(Rivals *rivals, const int32_t *others, int32_t seat_count, int32_t own,
                 MatchVerdict verdict) {
    int32_t lead = rivals->rating;
    for (int32_t seat = 0; seat < seat_count; seat++) {
        const int32_t rating =
            others[seat] != NONE ? rivals->people[others[seat]].rating : FIRST_RATING;
        if (seat != own) {
            lead += seat_side(seat) == seat_side(own) ? rating : -rating;
        }
    }
    const int32_t change = rating_change(seat_count == MAX_SEATS ? lead / 2 : lead, verdict);
    for (int32_t seat = 0; seat < seat_count; seat++) {
        if (others[seat] != NONE) {
            int32_t *rating = &rivals->people[others[seat]].rating;
            *rating = rating_moved(*rating, seat_side(seat) == seat_side(own) ? change : -change);
        }
    }
    rivals->rating = rating_moved(rivals->rating, change);
    rivals->rated_matches++;
    rivals_add_change(rivals, change);
}

void rivals_count_match(Rivals *rivals, const LogHeader *header, int32_t own,
                        MatchVerdict verdict) {
    const int32_t seat_count = header->setup.seat_count;
    int32_t others[MAX_SEATS] = {NONE, NONE, NONE, NONE};
    bool all_people = true;
    for (int32_t seat = 0; seat < seat_count; seat++) {
        const bool is_peer = header->players[seat].kind == PLAYER_PEER;
        all_people &= is_peer || seat == own;
        const int32_t index =
            is_peer && seat != own ? rivals_enter(rivals, header->players[seat].name) : NONE;
        if (index == NONE) {
            continue;
        }
        Rival *rival = &rivals->people[index];
        others[seat] = index;
        if (seat_side(seat) == seat_side(own)) {
            score_add(&rival->together, verdict);
        } else {
            score_add(seat_count == MAX_SEATS ? &rival->teams : &rival->duels, verdict);
            rival_add_verdict(rival, verdict);
        }
    }
    if (all_people) {
        rate(rivals, others, seat_count, own, verdict);
    }
    rivals_sort(rivals);
}
