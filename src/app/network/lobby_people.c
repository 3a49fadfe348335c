// The one or two people at this machine in the lobby: their decks, and the second one's name.
#include "app/deck_report.h"
#include "app/outfit.h"
#include "base/utf8.h"
#include "lobby.h"
#include "room_words.h"

enum {
    GUTTER_DOTS = 2 * TEXT_DOTS,
    DIALOG_COLUMNS = 44,
};

// The same deck that a partner has when Teams is played at this machine.
static SeatChoice *second_choice(const App *app) {
    return &profile_settings(app->profile)->teams[seat_mate(SIDE_BLUE)];
}

static void send_deck(const Lobby *lobby, int32_t person) {
    char ids[DECK_IDS_SIZE];
    deck_to_ids(lobby->app->rules, &lobby->decks[person].deck, ids);
    room_client_set_person(lobby->client, person, (RoomPerson){.deck = ids});
}

// A host's custom mode is unknown until its pack has come; its cards are most likely those of the
// first.
void lobby_follow_mode(Lobby *lobby) {
    const App *app = lobby->app;
    const RoomSettings *settings = &lobby->view->state.settings;
    const int32_t mode = max_i32(rules_find_mode(app->rules, settings->mode_id), 0);
    if (mode != lobby->deck_mode && settings->own_decks && lobby->view->people > 0) {
        lobby->deck_mode = mode;
        lobby->decks[0] = deck_choice_current(app, mode);
        lobby->decks[1] = deck_choice_named(
            app, mode,
            lobby->second_deck[0] != '\0' ? lobby->second_deck : second_choice(app)->deck);
        // A match that flags have asked for has its --deck already.
        if (!lobby->automatic || app->options.deck == NULL) {
            send_deck(lobby, 0);
        }
        send_deck(lobby, 1);
    }
    if (!lobby->has_chosen && room_view_knows_rules(lobby->view)) {
        lobby->has_chosen = true;
        room_client_set_choosing(lobby->client, false);
        if (lobby->automatic && !lobby->view->is_owner && lobby->view->match_count == 0 &&
            app->options.deck == NULL) {
            deck_choice_warn(lobby->app, mode);
        }
    }
}

// Among a host's cards it is chosen for that room alone, like the first person's.
static void keep_second_deck(Lobby *lobby) {
    App *app = lobby->app;
    SeatChoice *kept = second_choice(app);
    utf8_copy_clean(lobby->second_deck, sizeof lobby->second_deck, lobby->decks[1].name);
    if (!app_is_visiting(app)) {
        utf8_copy_clean(kept->deck, sizeof kept->deck, lobby->second_deck);
        app_save_settings(app);
    }
}

static void keep_deck(Lobby *lobby, int32_t person) {
    if (person == 0) {
        deck_choice_keep(lobby->app, &lobby->decks[0]);
    } else {
        keep_second_deck(lobby);
    }
    send_deck(lobby, person);
}

static bool has_decks(const Lobby *lobby) {
    return lobby->view->state.settings.own_decks && lobby->deck_mode != NONE;
}

// NULL unless the deck will not be played as it is.
static const char *deck_warning(const RoomView *view, int32_t person, bool briefly) {
    const int32_t seat = room_seat_of(view, person);
    if (seat != NONE && view->state.seats[seat].deck_replaced) {
        return briefly ? "Host lacks a card: random deck"
                       : "The host lacks one of these: you get a random deck.";
    }
    if (seat != NONE && view->state.seats[seat].deck_banned) {
        return briefly ? "A banned card will be replaced"
                       : "It holds a banned card: a similar one stands in.";
    }
    return NULL;
}

static void list_lone_deck(Lobby *lobby, Ui *ui, Box box) {
    if (!has_decks(lobby)) {
        ui_label(ui, box, ALIGN_CENTRE, THEME_MUTED, "This mode deals the cards.");
        return;
    }
    box.height -= DOTS;
    if (deck_choice_widget(lobby->app, ui, box, "Your deck", lobby->deck_mode, &lobby->decks[0])) {
        keep_deck(lobby, 0);
    }
    const char *warning = deck_warning(lobby->view, 0, false);
    if (warning != NULL) {
        ui_label(ui, (Box){box.x, box.y + box.height, box.width, DOTS}, ALIGN_CENTRE, THEME_WARNING,
                 "%s", warning);
    }
}

static void list_half_deck(Lobby *lobby, Ui *ui, Box box, int32_t person) {
    const RoomView *view = lobby->view;
    const Box top = {box.x + TEXT_DOTS / 2, box.y + DOTS / 6, box.width - TEXT_DOTS, DOTS};
    const Box deck = {box.x, box.y + DOTS + DOTS / 6, box.width, 4 * DOTS};
    const char *name = view->state.seats[room_seat_of(view, person)].name;
    ui_heading(ui, top, view->second != 0 ? name : "Your deck");
    if (!has_decks(lobby)) {
        ui_label(ui, deck, ALIGN_CENTRE, THEME_MUTED, "The cards are dealt.");
        return;
    }
    if (deck_choice_compact_widget(lobby->app, ui, deck, lobby->deck_mode, &lobby->decks[person])) {
        keep_deck(lobby, person);
    }
    const char *warning = deck_warning(view, person, true);
    if (warning != NULL) {
        canvas_label_sized(ui_canvas(ui), box_moved(top, 0, 5 * DOTS - DOTS / 6), ALIGN_CENTRE,
                           SMALL_TEXT, THEME_WARNING, warning);
    }
}

static void list_invitation(Lobby *lobby, Ui *ui, Box box) {
    const RoomView *view = lobby->view;
    const bool waits = view->people > 1;
    const bool possible = waits || room_seats_with(view, OCCUPANT_NONE) != 0;
    const Box top = {box.x + TEXT_DOTS / 2, box.y + DOTS / 6, box.width - TEXT_DOTS, DOTS};
    const Box button = {box.x, top.y + DOTS, box.width, 2 * DOTS};
    ui_heading(ui, top, "At this machine");
    if (ui_button_as(ui, button, waits ? "Waiting for a seat" : "+ A second player",
                     possible ? BUTTON_PLAIN : BUTTON_DISABLED)) {
        lobby_open_second_player(lobby);
    }
    ui_tip(ui, possible
                   ? "A friend beside you takes a seat too, with their own name, deck and keys."
                   : "Every seat is taken.");
}

void lobby_list_decks(Lobby *lobby, Ui *ui, Box box) {
    const RoomView *view = lobby->view;
    const bool seated = room_seat_of(view, 0) != NONE;
    if (!seated && (view->people == 0 || !view->state.settings.party)) {
        ui_paragraph(
            ui, box_around(box_centre(box), box.width, 2 * DOTS), ALIGN_CENTRE, THEME_MUTED,
            view->people == 0
                ? "You only look on, and need no deck."
                : "Every seat is taken. You get the next that is free, and watch till then.");
        return;
    }
    const Box half = {box.x, box.y, (box.width - GUTTER_DOTS) / 2, box.height};
    const Box other_half = box_moved(half, half.width + GUTTER_DOTS, 0);
    if (view->state.settings.seat_count == SIDE_COUNT || !seated) {
        list_lone_deck(lobby, ui, box);
    } else if (view->second != 0) {
        list_half_deck(lobby, ui, half, 0);
        list_half_deck(lobby, ui, other_half, 1);
    } else {
        list_half_deck(lobby, ui, half, 0);
        list_invitation(lobby, ui, other_half);
    }
    const Box wing = canvas_wing(ui_canvas(ui), WING_LEFT);
    if (!box_is_empty(wing) && has_decks(lobby) && lobby->decks[0].deck.count > 0) {
        deck_report_draw(ui, wing, lobby->app->rules, lobby->decks[0].name, &lobby->decks[0].deck);
    }
}

void lobby_open_second_player(Lobby *lobby) {
    const int32_t seat = room_seat_of(lobby->view, 1);
    lobby->dialog = LOBBY_SECOND_PLAYER;
    utf8_copy_clean(lobby->typed_name, sizeof lobby->typed_name,
                    seat != NONE ? lobby->view->state.seats[seat].name
                                 : profile_settings(lobby->app->profile)->second_name);
}

void lobby_list_second_player(Lobby *lobby, Ui *ui) {
    const bool is_in = lobby->view->people > 1;
    const Box inside = ui_dialog(ui, "A second player", DIALOG_COLUMNS, 9);
    const Box row = {inside.x, inside.y + 4 * DOTS, inside.width, 2 * DOTS};
    const Box half = {inside.x, inside.y + 7 * DOTS, inside.width / 2, 2 * DOTS};
    ui_paragraph(ui, (Box){inside.x, inside.y, inside.width, 3 * DOTS}, ALIGN_CENTRE, THEME_TEXT,
                 "You share this screen, on one side if there is room. Each of you has a set of "
                 "keys or a controller, and the battle shows which.");
    ui_focus_first(ui);
    const FieldResult field =
        ui_field(ui, row, "Name", lobby->typed_name, sizeof lobby->typed_name, SECOND_NAME);
    if (ui_button_as(ui, half, is_in ? "Done" : "Take a seat", BUTTON_PRIMARY) || field.submitted) {
        const char *name = lobby->typed_name[0] != '\0' ? lobby->typed_name : SECOND_NAME;
        room_client_set_person(lobby->client, 1, (RoomPerson){.name = name});
        room_client_set_people(lobby->client, NET_MAX_PEOPLE);
        utf8_copy_clean(profile_settings(lobby->app->profile)->second_name, PLAYER_NAME_SIZE,
                        lobby->typed_name);
        app_save_settings(lobby->app);
        lobby->dialog = LOBBY_NO_DIALOG;
    }
    if (ui_button_as(ui, box_moved(half, half.width, 0), is_in ? "Leave the seat" : "Cancel",
                     is_in ? BUTTON_DANGER : BUTTON_PLAIN)) {
        room_client_set_people(lobby->client, 1);
        lobby->dialog = LOBBY_NO_DIALOG;
    }
    if (ui_back(ui)) {
        lobby->dialog = LOBBY_NO_DIALOG;
    }
}
