// The lobby of app->online, which opens the battle whenever a match begins. It shows the room's
// view and sends requests, and keeps of its own only what is being typed or chosen. Its first tab
// is one table, which is all that two friends need; a party has three more.
#ifndef APP_NETWORK_LOBBY_H
#define APP_NETWORK_LOBBY_H

#include "app/battle.h"
#include "app/deck_choice.h"
#include "app/mode_choice.h"
#include "battle_room.h"
#include "invite.h"
#include "platform/udp.h"

enum {
    LOBBY_TABS_ROW = 2,
    LOBBY_TOP_ROW = 4,   // of a tab
    LOBBY_CHAT_ROW = 30, // of the field; a tab that reaches past it has none
    LOBBY_STATUS_ROW = 32,
    WAY_IN_ROWS = 3,
    SLOW_PING_MS = 150,
};

typedef enum {
    TAB_TABLE,
    TAB_HALL,
    TAB_PLAYERS,
    TAB_TOURNAMENT,
} LobbyTab;

typedef enum {
    LOBBY_NO_DIALOG,
    LOBBY_SEAT_MENU,
    LOBBY_MEMBER_MENU,
    LOBBY_SECOND_PLAYER,
    LOBBY_OPTIONS,
    LOBBY_BAN_PICKER,
    LOBBY_CHAMPION,
    LOBBY_MODS,

    // Questions.
    LOBBY_LEAVING,
    LOBBY_QUITTING,
    LOBBY_STANDING_TO_WATCH,
    LOBBY_WITHDRAWING,
    LOBBY_STOPPING,
} LobbyDialog;

enum {
    WATCH_BIG_SCREEN = WATCH_ANY + 1
};

// What the player has been told of the room.
typedef struct {
    int32_t table, pairing; // at which they sit; NONE without a seat
    int32_t challenger;     // or NONE
    bool answered;          // that challenge
    int64_t challenge_ms;   // when to remind them of it
    int32_t refusals;
    int32_t tournament; // the number of the last that was seen to run
    int32_t celebrated; // and of the last whose end was shown
    Message next_up;
    int64_t next_up_ms; // when to announce it, or 0
    int32_t second;     // of the countdown
    int64_t result_ms;  // until when they are left with their last match's result
    int64_t watched_ms; // and with that of a match which they watched
} LobbyNotices;

typedef struct {
    Mod *mod; // NULL if it cannot be kept
    Error fault;
    bool had; // the player has the very same
} ModOffer;

// What the dialog of the room's mods shows.
typedef struct {
    ModList list;
    ModOffer offers[MAX_MODS];
    ListState place;
} RoomMods;

#define LOBBY_AWAITS_CARDS "The host's cards are on their way."

typedef struct {
    App *app;
    RoomClient *client;
    const RoomView *view;

    bool automatic; // flags have asked for the first match, which needs no Ready
    int32_t matches_shown;
    LobbyNotices told;
    LobbyTab tab;
    bool focus_ready;
    BattleLink link;
    LobbyDialog dialog;
    int32_t menu_seat;
    RoomSeat menu_occupant; // when the menu opened
    int32_t menu_member;
    char menu_name[PLAYER_NAME_SIZE]; // likewise

    int32_t wanted_watch; // once the seat is given up: a table, WATCH_ANY, WATCH_BIG_SCREEN or NONE
    ListState people;
    BotLevel bot_level; // of the next to be added
    bool planning;      // the owner has put the last tournament's board away
    int64_t champion_ms;
    int32_t ban_page;
    int32_t ban_card; // that is being confirmed, or NONE

    int32_t deck_mode; // the mode that the decks were chosen for, or NONE
    bool has_chosen;   // them by the room's own rules
    DeckChoice decks[NET_MAX_PEOPLE];
    char second_deck[TITLE_SIZE]; // its name, once it has been chosen in this room
    char typed_name[PLAYER_NAME_SIZE];

    int32_t chat_heard;
    char message[NET_CHAT_SIZE];

    char password[NET_PASSWORD_SIZE];
    bool password_edited; // and not yet sent
    int32_t interface_count;
    Interface interfaces[MAX_INTERFACES];
    int64_t interfaces_ms;
    InviteStrip invite;
    RoomMods mods;
} Lobby;

// From one row to just before another, as wide as the page.
static inline Box lobby_rows(int32_t first, int32_t end) {
    return box_text(UI_MARGIN, first, UI_WIDTH, end - first);
}

// One of `count` equal parts of a row.
static inline Box lobby_share(Box row, int32_t which, int32_t count) {
    return (Box){row.x + which * row.width / count, row.y, row.width / count, row.height};
}

static inline void lobby_request(const Lobby *lobby, RoomRequest request) {
    room_client_request(lobby->client, &request);
}

// The tabs. Each returns the y from which the chat may have the page.
int32_t lobby_list_table(Lobby *lobby, Ui *ui);
int32_t hall_list_tables(Lobby *lobby, Ui *ui);
int32_t hall_list_people(Lobby *lobby, Ui *ui);
int32_t hall_list_tournament(Lobby *lobby, Ui *ui);

// lobby_notices.c: tells the player what the room wants of them, once a frame. Returns true when
// they should be brought back from the screens that cover the lobby.
void lobby_start_notices(Lobby *lobby);
bool lobby_follow_notices(Lobby *lobby, bool covered);
LobbyTab lobby_home_tab(const RoomView *view);
void lobby_list_challenge(Lobby *lobby, Ui *ui);

// lobby_moves.c: getting to a seat, and away from one.
void lobby_list_next_move(Lobby *lobby, Ui *ui, Box box);
void lobby_step_down(const Lobby *lobby);
void lobby_watch(Lobby *lobby, int32_t table); // or WATCH_ANY, or WATCH_BIG_SCREEN
void lobby_watch_once_standing(Lobby *lobby);
void lobby_list_big_screen(Lobby *lobby, Ui *ui, Box box);
void lobby_list_question(Lobby *lobby, Ui *ui);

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

// lobby_mods.c: the lobby wears the room's cards from the frame in which they arrive, and
// chooses its decks among them.
void lobby_follow_mods(Lobby *lobby);
bool lobby_awaits_cards(const Lobby *lobby);
void lobby_list_mods_button(Lobby *lobby, Ui *ui); // in the title bar
void lobby_list_mods(Lobby *lobby, Ui *ui);
void lobby_close_mods(Lobby *lobby);

// The table's banned cards, in two rows.
void lobby_list_bans(Lobby *lobby, Ui *ui, Box box);
void lobby_list_ban_picker(Lobby *lobby, Ui *ui);

void hall_draw_tables_wing(const Lobby *lobby, Ui *ui, Box wing);
void hall_turn_to_people(Lobby *lobby, Ui *ui);
void hall_list_member_menu(Lobby *lobby, Ui *ui);
void hall_show_champion(Lobby *lobby);
void hall_list_champion(Lobby *lobby, Ui *ui);

// lobby_way_in.c
bool lobby_has_way_in(const Lobby *lobby); // an address or an invite to pass on
void lobby_list_way_in(Lobby *lobby, Ui *ui, Box box);

// lobby_settings.c: the room's settings, which its owner can change.
void lobby_list_match(Lobby *lobby, Ui *ui, Box box);
Message lobby_word_delay(Ticks delay); // "0.33 s"
void lobby_list_ping_offer(const Lobby *lobby, Ui *ui, Box box);
void lobby_list_open_hands(const Lobby *lobby, Ui *ui, Box box);
void lobby_list_options(Lobby *lobby, Ui *ui);

#endif
