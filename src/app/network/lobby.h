// The lobby of app->online, which opens the battle whenever a match begins.
#ifndef APP_NETWORK_LOBBY_H
#define APP_NETWORK_LOBBY_H

#include "app/battle.h"
#include "app/deck_choice.h"
#include "app/mode_choice.h"
#include "platform/udp.h"

typedef struct {
    bool automatic;    // the first match starts by itself, so there is nothing to choose
    int32_t deck_mode; // the mode that `deck` was chosen for, or NONE
    DeckChoice deck;
    int32_t matches_shown;
    int32_t chat_heard;
    char message[NET_CHAT_SIZE];
    char password[NET_PASSWORD_SIZE];
    bool showing_options;
    bool leaving;
    int32_t interface_count;
    Interface interfaces[MAX_INTERFACES];
    int64_t interfaces_ms;
} Lobby;

extern const BattleRoom lobby_battle_room;

ModeChoice room_choice(const App *app);

// Ends the game in app->online, and tells the opponent.
void lobby_abandon(App *app);

// The log of what was said, and the field to say more.
void lobby_list_chat(App *app, Lobby *lobby, Ui *ui, Box log, Box entry);

// The host's parts.
void lobby_list_addresses(App *app, Lobby *lobby, Ui *ui, Box box);
void lobby_list_options(App *app, Lobby *lobby, Ui *ui);
void lobby_announce_match(App *app, ModeChoice choice, Ticks delay);

#endif
