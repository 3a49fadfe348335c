// What can be done with one seat of the lobby.
#include <string.h>

#include "lobby.h"
#include "room_words.h"

enum {
    MENU_COLUMNS = 40,
    MAX_ITEMS = MAX_SEATS + 3,
};

typedef enum {
    ITEM_ADD_BOT,
    ITEM_BOT_LEVEL,
    ITEM_SWAP, // with `other`
    ITEM_SIT,
    ITEM_STAND,
    ITEM_SECOND_PLAYER,
    ITEM_REMOVE,
} ItemKind;

typedef struct {
    ItemKind kind;
    int32_t other;
} SeatItem;

typedef struct {
    int32_t count;
    SeatItem items[MAX_ITEMS];
} Menu;

static const RoomSeat *place_of(const Lobby *lobby, int32_t seat) {
    return &lobby->view->state.seats[seat];
}

static bool is_empty(const Lobby *lobby, int32_t seat) {
    return place_of(lobby, seat)->occupant == OCCUPANT_NONE;
}

// An empty seat offers itself to the people here. A taken one offers the other side, since the two
// seats of a side are alike.
static bool offers_swap(const Lobby *lobby, int32_t seat, int32_t other) {
    const RoomView *view = lobby->view;
    if (is_empty(lobby, seat)) {
        return seats_have(view->seats, other);
    }
    if (seat_side(seat) == seat_side(other)) {
        return false;
    }
    // One empty seat over there is as good as the other.
    if (is_empty(lobby, other) && other >= SIDE_COUNT && is_empty(lobby, seat_mate(other))) {
        return false;
    }
    return view->is_owner || (seats_have(view->seats, seat) && is_empty(lobby, other));
}

static Menu menu_of(const Lobby *lobby, int32_t seat) {
    const RoomView *view = lobby->view;
    const Occupant occupant = place_of(lobby, seat)->occupant;
    Menu menu = {0};
    if (view->state.playing || view->state.pairing != NONE ||
        seat >= view->state.settings.seat_count) {
        return menu;
    }
    if (view->is_owner && occupant != OCCUPANT_PERSON) {
        menu.items[menu.count++].kind = occupant == OCCUPANT_BOT ? ITEM_BOT_LEVEL : ITEM_ADD_BOT;
    }
    if (occupant == OCCUPANT_NONE && view->seats == 0) {
        menu.items[menu.count++].kind = ITEM_SIT;
    }
    if (seats_have(view->second, seat)) {
        menu.items[menu.count++].kind = ITEM_SECOND_PLAYER;
    }
    for (int32_t other = 0; other < view->state.settings.seat_count; other++) {
        if (offers_swap(lobby, seat, other)) {
            menu.items[menu.count++] = (SeatItem){ITEM_SWAP, other};
        }
    }
    if (seat == room_seat_of(view, 0) &&
        (view->state.settings.party || view->state.settings.spectators_allowed)) {
        menu.items[menu.count++].kind = ITEM_STAND;
    }
    if (view->is_owner && occupant != OCCUPANT_NONE && !seats_have(view->seats, seat)) {
        menu.items[menu.count++].kind = ITEM_REMOVE;
    }
    return menu;
}

const char *lobby_seat_menu_summary(const Lobby *lobby, int32_t seat) {
    const RoomView *view = lobby->view;
    if (menu_of(lobby, seat).count == 0) {
        return NULL;
    }
    switch (place_of(lobby, seat)->occupant) {
    case OCCUPANT_NONE:
        return view->is_owner ? "The next player to join sits here, unless you give it to a bot."
                              : "Take this seat.";
    case OCCUPANT_BOT:
        return "Change this bot's level, move it, or take it away.";
    case OCCUPANT_PERSON:
        break;
    }
    return seats_have(view->seats, seat) ? "Choose your own seat to change sides or step down."
                                         : "Move this player, or remove them from the room.";
}

void lobby_swap_seats(const Lobby *lobby, int32_t seat, int32_t other) {
    lobby_request(lobby, (RoomRequest){.kind = REQUEST_SWAP, .seat = seat, .other_seat = other});
}

// A guest's request names its own seat first.
static void swap(const Lobby *lobby, int32_t seat, int32_t other) {
    const bool comes_here = is_empty(lobby, seat);
    lobby_swap_seats(lobby, comes_here ? other : seat, comes_here ? seat : other);
}

static void sit(const Lobby *lobby, int32_t seat) {
    lobby_request(
        lobby, (RoomRequest){.kind = REQUEST_SIT, .table = lobby->view->state.table, .seat = seat});
}

void lobby_open_seat_menu(Lobby *lobby, int32_t seat) {
    const Menu menu = menu_of(lobby, seat);
    if (menu.count == 1 && menu.items[0].kind == ITEM_SIT) {
        sit(lobby, seat);
        return;
    }
    if (menu.count == 1 && is_empty(lobby, seat) && menu.items[0].kind == ITEM_SWAP) {
        swap(lobby, seat, menu.items[0].other);
        return;
    }
    lobby->dialog = LOBBY_SEAT_MENU;
    lobby->menu_seat = seat;
    lobby->menu_occupant = *place_of(lobby, seat);
}

static void seat_bot(const Lobby *lobby, BotLevel level) {
    lobby_request(lobby,
                  (RoomRequest){.kind = REQUEST_BOT, .seat = lobby->menu_seat, .level = level});
}

static void list_level(const Lobby *lobby, Ui *ui, Box row) {
    const RoomSeat *bot = place_of(lobby, lobby->menu_seat);
    const int32_t step = ui_stepper(ui, row, "Level", bot->name);
    ui_tip(ui, bot_level_about(bot->level));
    if (step != 0) {
        seat_bot(lobby,
                 (BotLevel)(((int32_t)bot->level + BOT_LEVEL_COUNT + step) % BOT_LEVEL_COUNT));
    }
}

static Message swap_label(const Lobby *lobby, int32_t other) {
    if (is_empty(lobby, other)) {
        return message_of("Move to the other side");
    }
    if (!is_empty(lobby, lobby->menu_seat)) {
        return message_of("Swap with %s", place_of(lobby, other)->name);
    }
    return lobby->view->second != 0 ? message_of("%s sits here", place_of(lobby, other)->name)
                                    : message_of("Sit here");
}

static void list_removal(Lobby *lobby, Ui *ui, Box row) {
    const bool is_bot = lobby->menu_occupant.occupant == OCCUPANT_BOT;
    if (ui_button_as(ui, row, is_bot ? "Take the bot away" : "Remove from the room",
                     BUTTON_DANGER)) {
        lobby_request(lobby, (RoomRequest){.kind = REQUEST_CLEAR, .seat = lobby->menu_seat});
        lobby->dialog = LOBBY_NO_DIALOG;
    }
    ui_tip(ui, is_bot ? "Its seat is then free for a player."
                      : "Everyone at their machine goes. A password keeps them from coming back.");
}

static void list_item(Lobby *lobby, Ui *ui, Box row, SeatItem item) {
    switch (item.kind) {
    case ITEM_ADD_BOT:
        if (ui_button_as(ui, row, "Add a bot", BUTTON_PRIMARY)) {
            seat_bot(lobby, BOT_NORMAL);
            lobby->dialog = LOBBY_NO_DIALOG;
        }
        ui_tip(ui, "Its seat then offers the other levels.");
        break;
    case ITEM_BOT_LEVEL:
        list_level(lobby, ui, row);
        break;
    case ITEM_SWAP:
        if (ui_button(ui, row, swap_label(lobby, item.other).text)) {
            swap(lobby, lobby->menu_seat, item.other);
            lobby->dialog = LOBBY_NO_DIALOG;
        }
        break;
    case ITEM_SIT:
        if (ui_button(ui, row, "Sit here")) {
            sit(lobby, lobby->menu_seat);
            lobby->dialog = LOBBY_NO_DIALOG;
        }
        break;
    case ITEM_STAND:
        if (ui_button(ui, row, "Step down")) {
            lobby_step_down(lobby);
            lobby->dialog = LOBBY_NO_DIALOG;
        }
        ui_tip(ui, "Frees your seat. You stay in the room.");
        break;
    case ITEM_SECOND_PLAYER:
        if (ui_button(ui, row, "Change the name, or leave")) {
            lobby_open_second_player(lobby);
        }
        break;
    case ITEM_REMOVE:
        list_removal(lobby, ui, row);
        break;
    }
}

// So that a click that was meant for one player never removes the next.
static bool has_changed_hands(const Lobby *lobby) {
    const RoomSeat *now = place_of(lobby, lobby->menu_seat);
    const RoomSeat *then = &lobby->menu_occupant;
    return now->occupant != then->occupant ||
           (now->occupant == OCCUPANT_PERSON && strcmp(now->name, then->name) != 0);
}

void lobby_list_seat_menu(Lobby *lobby, Ui *ui) {
    const int32_t seat = lobby->menu_seat;
    const Menu menu = menu_of(lobby, seat);
    if (menu.count == 0 || has_changed_hands(lobby)) {
        lobby->dialog = LOBBY_NO_DIALOG;
        return;
    }
    const RoomSeat *place = place_of(lobby, seat);
    const char *title = place->occupant == OCCUPANT_PERSON ? place->name
                        : place->occupant == OCCUPANT_BOT  ? "Bot"
                                                           : "Empty seat";
    Box row = ui_dialog(ui, title, MENU_COLUMNS, 2 * (menu.count + 1));
    row.height = 2 * DOTS;
    for (int32_t i = 0; i < menu.count; i++) {
        list_item(lobby, ui, row, menu.items[i]);
        row.y += row.height;
    }
    if (ui_button(ui, row, place->occupant == OCCUPANT_BOT ? "Done" : "Cancel") || ui_back(ui)) {
        lobby->dialog = LOBBY_NO_DIALOG;
    }
}
