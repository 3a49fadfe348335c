// Counting a finished match.
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "internal.h"

typedef struct {
    const Rules *rules;
    const int32_t *cards;
    int32_t size;
} PlayedDeck;

static bool holds(const PlayedDeck *deck, const char *id) {
    for (int32_t i = 0; i < deck->size; i++) {
        if (strcmp(deck->rules->cards[deck->cards[i]].id, id) == 0) {
            return true;
        }
    }
    return false;
}

static const char *saved_name(const SavedDecks *decks, const PlayedDeck *played) {
    for (const SavedDeck *deck = decks->slots; deck < decks->slots + DECK_SLOTS; deck++) {
        bool same = deck->card_count == played->size && deck->name[0] != '\0';
        for (int32_t i = 0; same && i < deck->card_count; i++) {
            same = holds(played, deck->cards[i]);
        }
        if (same) {
            return deck->name;
        }
    }
    return NULL;
}

static const char *preset_name(const Content *content, const PlayedDeck *played) {
    for (int32_t p = 0; content != NULL && p < content->decks.preset_count; p++) {
        const Preset *preset = &content->decks.presets[p];
        bool same = preset->deck.count == played->size;
        for (int32_t i = 0; same && i < played->size; i++) {
            same = holds(played, content->rules.cards[preset->deck.cards[i]].id);
        }
        if (same) {
            return preset->name;
        }
    }
    return NULL;
}

// Ties go by id, so that the order of a deck does not change its name.
static const Card *dearest(const PlayedDeck *deck, const Card *except) {
    const Card *best = NULL;
    for (int32_t i = 0; i < deck->size; i++) {
        const Card *card = &deck->rules->cards[deck->cards[i]];
        if (card != except && (best == NULL || card->cost > best->cost ||
                               (card->cost == best->cost && strcmp(card->id, best->id) < 0))) {
            best = card;
        }
    }
    return best;
}

static void name_deck(const Profile *profile, const Rules *rules, const SimState *end, int32_t seat,
                      char name[PLAYER_NAME_SIZE]) {
    const Mode *mode = &rules->modes[end->mode];
    const PlayedDeck played = {rules, end->seats[seat].deck, mode->deck_size};
    const char *known =
        mode->deal == DEAL_OWN ? saved_name(&profile->values.decks, &played) : mode->name;
    known = known != NULL ? known : preset_name(profile->content, &played);
    char made[2 * TITLE_SIZE + 4] = "";
    const Card *first = known == NULL ? dearest(&played, NULL) : NULL;
    if (first != NULL) {
        const Card *second = dearest(&played, first);
        snprintf(made, sizeof made, "%s%s%s", first->name, second == NULL ? "" : " + ",
                 second == NULL ? "" : second->name);
    }
    utf8_copy_clean(name, PLAYER_NAME_SIZE, known != NULL ? known : made);
}

// In the same order whichever seats they had.
static void name_opponents(const LogHeader *header, Side side, char name[TALLY_NAME_SIZE]) {
    const char *first = header->players[side].name;
    const char *second = header->players[seat_mate((int32_t)side)].name;
    const bool sorted = strcmp(first, second) <= 0;
    if (header->setup.seat_count == MAX_SEATS) {
        snprintf(name, TALLY_NAME_SIZE, "%s & %s", sorted ? first : second,
                 sorted ? second : first);
    } else {
        snprintf(name, TALLY_NAME_SIZE, "%s", first);
    }
}

const Tally *profile_tally_against(const Profile *profile, const LogHeader *header, Side side) {
    const TallyList *list = &profile->values.record.opponents;
    char name[TALLY_NAME_SIZE];
    name_opponents(header, side, name);
    const int32_t index = tally_find(list, name);
    return index == NONE ? NULL : &list->items[index];
}

static MatchVerdict verdict_for(const SimState *end, Side side) {
    if (end->result == RESULT_DRAW) {
        return VERDICT_DRAWN;
    }
    return (end->result == RESULT_BLUE) == (side == SIDE_BLUE) ? VERDICT_WON : VERDICT_LOST;
}

static void count(TallyList *list, const char *name, MatchVerdict verdict, bool forfeit) {
    Tally *tally = tally_for(list, name);
    switch (verdict) {
    case VERDICT_DRAWN:
        tally->draws++;
        break;
    case VERDICT_WON:
        tally->wins++;
        tally->forfeit_wins += forfeit;
        break;
    case VERDICT_LOST:
        tally->losses++;
        tally->forfeit_losses += forfeit;
        break;
    }
    tally_sort(list);
}

void profile_know_presets(Profile *profile, const Content *content) {
    profile->content = content;
}

static void count_for(Profile *profile, const Rules *rules, const LogHeader *header,
                      const SimState *end, int32_t seat, MatchVerdict verdict) {
    const Side side = seat_side(seat);
    if (log_side_has_person(header, side_other(side)) || header->players[seat].kind == PLAYER_BOT) {
        return;
    }
    const bool forfeit = end->ending == ENDING_FORFEIT || end->result == RESULT_NONE;
    char deck[PLAYER_NAME_SIZE];
    char opponents[TALLY_NAME_SIZE];
    name_deck(profile, rules, end, seat, deck);
    name_opponents(header, side_other(side), opponents);
    Record *record = &profile->values.record;
    count(&record->opponents, opponents, verdict, forfeit);
    count(&record->decks, deck, verdict, forfeit);
    if (end->seat_count == MAX_SEATS) {
        count(&record->partners, header->players[seat_mate(seat)].name, verdict, forfeit);
    }
    rivals_count_match(&record->rivals, header, seat, verdict);
    profile_save_file(profile, FILE_RECORD);
}

void profile_count_match(Profile *profile, const Rules *rules, const LogHeader *header,
                         const SimState *end, int32_t seat) {
    if (seat < 0 || seat >= end->seat_count || end->result == RESULT_NONE ||
        (header->kind != MATCH_ORDINARY && header->kind != MATCH_LADDER)) {
        return;
    }
    if (header->kind == MATCH_LADDER && end->result == RESULT_BLUE) {
        profile_reach(profile, milestone_of("ladder", header->stage).text);
    }
    count_for(profile, rules, header, end, seat, verdict_for(end, seat_side(seat)));
}

void profile_count_leaving(Profile *profile, const Rules *rules, const LogHeader *header,
                           const SimState *now, int32_t seat) {
    count_for(profile, rules, header, now, seat,
              now->result == RESULT_NONE ? VERDICT_LOST : verdict_for(now, seat_side(seat)));
}
