// The [rating] and [person N] sections of record.ini.
#include <string.h>

#include "internal.h"

#define GAMES(key, member)                                                                         \
    { INI_KEY(key, FIELD_INT, Rival, member), .max = MAX_GAMES }

static const IniField person_fields[] = {
    {INI_KEY("name", FIELD_TEXT, Rival, name), .max = PLAYER_NAME_SIZE, .required = true},
    {INI_KEY("rating", FIELD_INT, Rival, rating), .max = MAX_RATING},
    GAMES("duel_wins", duels.wins),
    GAMES("duel_losses", duels.losses),
    GAMES("duel_draws", duels.draws),
    GAMES("teams_wins", teams.wins),
    GAMES("teams_losses", teams.losses),
    GAMES("teams_draws", teams.draws),
    GAMES("partner_wins", together.wins),
    GAMES("partner_losses", together.losses),
    GAMES("partner_draws", together.draws),
    {INI_KEY("recent", FIELD_TEXT, Rival, recent), .max = RECENT_MATCHES + 1},
};

static const Rival stranger = {.rating = FIRST_RATING};

static int32_t count_moved(int32_t sum, int32_t after, int32_t before) {
    return clamp_i32(sum + after - before, 0, MAX_GAMES);
}

static void add_score(Score *sum, Score after, Score before) {
    sum->wins = count_moved(sum->wins, after.wins, before.wins);
    sum->losses = count_moved(sum->losses, after.losses, before.losses);
    sum->draws = count_moved(sum->draws, after.draws, before.draws);
}

static void add_difference(Rival *sum, const Rival *after, const Rival *before) {
    sum->rating = rating_moved(sum->rating, after->rating - before->rating);
    add_score(&sum->duels, after->duels, before->duels);
    add_score(&sum->teams, after->teams, before->teams);
    add_score(&sum->together, after->together, before->together);
    const int32_t kept = (int32_t)strlen(after->recent);
    const int32_t added = score_played(rival_score(after)) - score_played(rival_score(before));
    for (int32_t i = max_i32(kept - added, 0); i < kept; i++) {
        rival_add_verdict(sum, (MatchVerdict)after->recent[i]);
    }
}

void rivals_read_person(const IniSection *section, Rivals *rivals, Faults *faults) {
    Rival read = stranger;
    const bool sound =
        ini_read_fields(section, person_fields, COUNT_OF(person_fields), &read, NULL, faults);
    if (read.recent[strspn(read.recent, "WDL")] != '\0') {
        fault_at(faults, ini_find(section, "recent")->place, "recent takes the letters W, D and L");
        read.recent[0] = '\0';
    }
    if (!sound && read.name[0] == '\0') {
        return;
    }
    const int32_t index = rivals_enter(rivals, read.name);
    if (index == NONE) {
        fault_at(faults, section->place, "the limit is %d people", MAX_RIVALS);
        return;
    }
    add_difference(&rivals->people[index], &read, &stranger);
    rivals_sort(rivals);
}

static bool read_changes(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        int32_t change = 0;
        if (!ini_int(&list.item, -RATING_STAKE, RATING_STAKE, &change, faults)) {
            return false;
        }
        rivals_add_change(value, change);
    }
    return true;
}

void rivals_read_rating(const IniSection *section, Rivals *rivals, Faults *faults) {
    static const IniField fields[] = {
        {INI_KEY("rating", FIELD_INT, Rivals, rating), .max = MAX_RATING},
        {INI_KEY("matches", FIELD_INT, Rivals, rated_matches), .max = MAX_GAMES},
        {.key = "changes", .type = FIELD_CUSTOM, .read = read_changes},
    };
    ini_read_fields(section, fields, COUNT_OF(fields), rivals, NULL, faults);
}

void rivals_write(const Rivals *rivals, Text *text) {
    text_format(text, "\n[rating]\nrating = %d\nmatches = %d\nchanges =", (int)rivals->rating,
                (int)min_i32(rivals->rated_matches, MAX_GAMES));
    for (int32_t i = 0; i < rivals->change_count; i++) {
        text_format(text, "%s %d", i > 0 ? "," : "", (int)rivals->changes[i]);
    }
    text_add(text, "\n");
    for (int32_t i = 0; i < rivals->count; i++) {
        text_format(text, "\n[person %d]\n", (int)i + 1);
        stored_write_fields(text, person_fields, COUNT_OF(person_fields), &rivals->people[i]);
    }
}

void rivals_merge(const Rivals *base, const Rivals *mine, Rivals *disk) {
    disk->rating = rating_moved(disk->rating, mine->rating - base->rating);
    disk->rated_matches =
        count_moved(disk->rated_matches, mine->rated_matches, base->rated_matches);
    const int32_t added = mine->rated_matches - base->rated_matches;
    for (int32_t i = max_i32(mine->change_count - added, 0); i < mine->change_count; i++) {
        rivals_add_change(disk, mine->changes[i]);
    }
    for (const Rival *rival = mine->people; rival < mine->people + mine->count; rival++) {
        const int32_t before = rivals_find(base, rival->name);
        const int32_t index = rivals_enter(disk, rival->name);
        if (index != NONE) {
            add_difference(&disk->people[index], rival,
                           before == NONE ? &stranger : &base->people[before]);
        }
    }
    rivals_sort(disk);
}
