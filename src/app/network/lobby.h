// The lobby of app->online, which opens the battle whenever a match begins. It shows the room's
// view and sends requests, and keeps of its own only what is being typed or chosen.
#ifndef APP_NETWORK_LOBBY_H
#define APP_NETWORK_LOBBY_H

#include "app/battle.h"
#include "app/deck_choice.h"
#include "app/mode_choice.h"
#include "invite.h"
#include "platform/udp.h"

typedef enum {
    LOBBY_NO_DIALOG,
    LOBBY_SEAT_MENU,
    LOBBY_SECOND_PLAYER,
    LOBBY_OPTIONS,
    LOBBY_LEAVING,
} LobbyDialog;

typedef struct {
    App *app;
    RoomClient *client;
    const RoomView *view;

    bool automatic; // flags have asked for the first match, which needs no Ready
    int32_t matches_shown;
    LobbyDialog dialog;
    int32_t menu_seat;
    RoomSeat menu_occupant; // when the menu opened

    int32_t deck_mode; // the mode that the decks were chosen for, or NONE
    DeckChoice decks[NET_MAX_PEOPLE];
    char typed_name[PLAYER_NAME_SIZE];

    int32_t chat_heard;
    char message[NET_CHAT_SIZE];

    char password[NET_PASSWORD_SIZE];
    bool password_edited; // and not yet sent
    int32_t interface_count;
    Interface interfaces[MAX_INTERFACES];
    int64_t interfaces_ms;
    InviteStrip invite;
} Lobby;

// Ends the game in app->online, and tells the others.
void lobby_abandon(App *app);

// For the battles that the lobby opens.
BattleRoom lobby_battle_room(Lobby *lobby);

// The two sides, face to face. A seat that is pressed opens its menu.
void lobby_list_seats(Lobby *lobby, Ui *ui, Box box);
TeamColours lobby_side_colours(const Lobby *lobby, Side side);

// What this machine may do with a seat, as a sentence for a tip. NULL for nothing.
const char *lobby_seat_menu_summary(const Lobby *lobby, int32_t seat);
void lobby_open_seat_menu(Lobby *lobby, int32_t seat);
void lobby_list_seat_menu(Lobby *lobby, Ui *ui);
void lobby_swap_seats(const Lobby *lobby, int32_t seat, int32_t other);

// The people at this machine, and their decks.
void lobby_follow_mode(Lobby *lobby);
void lobby_list_decks(Lobby *lobby, Ui *ui, Box box);
void lobby_open_second_player(Lobby *lobby);
void lobby_list_second_player(Lobby *lobby, Ui *ui);

// The log of what was said, and the field to say more.
void lobby_list_chat(Lobby *lobby, Ui *ui, Box log, Box entry);

// The host's parts.
void lobby_list_addresses(Lobby *lobby, Ui *ui, Box box);
void lobby_list_match_choice(Lobby *lobby, Ui *ui, Box box);
void lobby_list_options(Lobby *lobby, Ui *ui);

#endif
