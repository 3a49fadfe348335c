// From the flags to who has each seat of an offline match, and with which deck.
#include "app/deck_choice.h"
#include "console/player.h"
#include "flags.h"

// A mode that deals its own cards has no use for a deck, but a mistyped one is still named.
static bool read_deck(const App *app, int32_t mode, const char *text, Deck *deck, Error *error) {
    const DeckBook *book = &app->content->decks;
    Deck unused;
    return text == NULL ||
           (app->rules->modes[mode].deal != DEAL_OWN &&
            deck_parse(app->rules, book, 0, text, &unused, NULL)) ||
           deck_parse(app->rules, book, mode, text, deck, error);
}

static bool read_company(const Flags *flags, const Mode *mode, Company *company, Error *error) {
    *company = COMPANY_NONE;
    if (flags->hotseat) {
        *company = flags->vs != NULL ? COMPANY_MATE : COMPANY_OPPONENT;
    }
    return *company != COMPANY_MATE || mode->seats == MAX_SEATS ||
           error_set(error,
                     "give only one of --vs and --hotseat: together they make a team, and %s has "
                     "two seats",
                     mode->id);
}

static bool read_level(const char *text, int32_t seat, OfflineRequest *request, Error *error) {
    const char *name = seat_name(seat);
    if (request->seating.holders[seat] == HOLDER_PERSON) {
        return error_set(error, "--%s names a bot, but the second player has that seat", name);
    }
    if (request->program != NULL && seat_side(seat) == SIDE_RED) {
        return error_set(error, "--%s names a bot, but --vs gives that seat to a program", name);
    }
    return bot_level_parse(text, &request->seating.levels[seat]) ||
           error_set(error, "--%s takes random, easy, normal, hard or master, not \"%s\"", name,
                     text);
}

static bool read_seat(const Flags *flags, const App *app, int32_t seat, OfflineRequest *request,
                      Error *error) {
    const SeatFlags *given = &flags->seats[seat];
    const int32_t mode = request->choice.mode;
    if (given->level == NULL && given->deck == NULL) {
        return true;
    }
    const char *suffix = given->level != NULL ? "" : "-deck";
    if (!flags->hotseat && flags->vs == NULL) {
        return error_set(error, "--%s%s goes with --vs or --hotseat", seat_name(seat), suffix);
    }
    if (seat >= request->seating.count) {
        return error_set(error, "--%s%s needs a mode of four seats, such as --mode teams",
                         seat_name(seat), suffix);
    }
    return (given->level == NULL || read_level(given->level, seat, request, error)) &&
           read_deck(app, mode, given->deck, &request->decks[seat], error);
}

bool flags_read_seats(const Flags *flags, const App *app, OfflineRequest *request, Error *error) {
    const int32_t mode = request->choice.mode;
    SeatPlayer opponent = {.level = BOT_NORMAL};
    Company company = COMPANY_NONE;
    if ((flags->vs != NULL && !player_parse("--vs", flags->vs, &opponent, error)) ||
        !read_company(flags, &app->rules->modes[mode], &company, error)) {
        return false;
    }
    request->seating = offline_seating(&app->rules->modes[mode], company, opponent.level);
    request->program = opponent.command;
    const int32_t second = company == COMPANY_MATE ? seat_mate(SIDE_BLUE) : SIDE_RED;
    request->decks[SIDE_BLUE] = deck_choice_current(app, mode).deck;
    if (flags->hotseat) {
        request->decks[second] = request->decks[SIDE_BLUE];
    }
    // A guest's list may name the host's cards, so it is read when those are here.
    const char *typed = app->options.deck;
    const char *own_deck =
        flags->join != NULL && typed != NULL && deck_text_is_list(typed) ? NULL : typed;
    bool read = read_deck(app, mode, own_deck, &request->decks[SIDE_BLUE], error) &&
                read_deck(app, mode, flags->second_deck, &request->decks[second], error);
    for (int32_t seat = 1; read && seat < MAX_SEATS; seat++) {
        read = read_seat(flags, app, seat, request, error);
    }
    return read;
}
