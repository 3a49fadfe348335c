// What the room wants of the player, on whichever of its screens they are: a seat, a challenge, a
// refusal, a tournament's start and end.
#include <string.h>

#include "lobby.h"
#include "room_words.h"

enum {
    RESULT_MS = 7000,    // from a match's end until anything takes its result away
    SETTLED_MS = 1500,   // news comes in parts, and the first may be half the truth
    REMINDER_MS = 15000, // of a challenge
    LOUD_SECONDS = 5,
};

LobbyTab lobby_home_tab(const RoomView *view) {
    if (view->seats != 0 || !view->state.settings.party) {
        return TAB_TABLE;
    }
    return view->tournament.stage == TOURNAMENT_RUNNING ? TAB_TOURNAMENT : TAB_HALL;
}

void lobby_start_notices(Lobby *lobby) {
    const RoomView *view = lobby->view;
    lobby->tab = lobby_home_tab(view);
    lobby->told = (LobbyNotices){.table = view->seats != 0 ? view->state.table : NONE,
                                 .pairing = NONE,
                                 .challenger = NONE,
                                 .refusals = view->refusal_count};
}

static bool is_question_of_leaving(LobbyDialog dialog) {
    return dialog == LOBBY_LEAVING || dialog == LOBBY_QUITTING;
}

static void call_to_table(Lobby *lobby, bool covered) {
    App *app = lobby->app;
    const RoomState *state = &lobby->view->state;
    const Message opponents =
        room_names(lobby->view, seats_of_side(side_other(room_near_side(lobby->view))) &
                                    (SeatSet)~room_seats_with(lobby->view, OCCUPANT_NONE) &
                                    seats_all(state->settings.seat_count));
    const char *hurry = covered && app_has_unsaved_work(app) ? " Save your deck and go back." : "";
    if (state->pairing != NONE && opponents.text[0] != '\0') {
        app_toast(app, TOAST_GOOD, "You play %s now, at table %d.%s", opponents.text,
                  (int)state->table + 1, hurry);
    } else if (covered) {
        app_toast(app, TOAST_GOOD, "You have a seat at table %d.%s", (int)state->table + 1, hurry);
    }
    mixer_play_cue(app->mixer, CUE_START);
    app_ignore_second_click(app);
    lobby->tab = TAB_TABLE;
    lobby->wanted_watch = NONE;
    lobby->focus_ready = lobby->message[0] == '\0';
    if (!is_question_of_leaving(lobby->dialog) && lobby->dialog != LOBBY_OPTIONS) {
        lobby->dialog = LOBBY_NO_DIALOG;
    }
}

// True when it has called the player to a table.
static bool follow_seat(Lobby *lobby, bool covered) {
    const RoomView *view = lobby->view;
    LobbyNotices *told = &lobby->told;
    const int32_t table = view->seats != 0 ? view->state.table : NONE;
    const int32_t pairing = view->seats != 0 ? view->state.pairing : NONE;
    const bool is_new = table != told->table || (pairing != NONE && pairing != told->pairing);
    const bool is_call = is_new && table != NONE && !view->state.playing;
    if (is_call && covered && lobby->app->now_ms < max_i64(told->result_ms, told->watched_ms)) {
        return false;
    }
    told->table = table;
    told->pairing = pairing;
    if (is_call) {
        call_to_table(lobby, covered);
    } else if (is_new && (table != NONE || lobby->tab == TAB_TABLE)) {
        lobby->tab = lobby_home_tab(view);
    }
    return is_call;
}

static void follow_countdown(Lobby *lobby) {
    const RoomView *view = lobby->view;
    const int32_t second = view->seats != 0 ? view->state.starts_in_ms / 1000 : 0;
    if (second != lobby->told.second && second > 0 && second <= LOUD_SECONDS && !view->ready) {
        mixer_play_cue(lobby->app->mixer, CUE_COUNTDOWN);
    }
    lobby->told.second = second;
}

static void follow_challenge(Lobby *lobby, bool covered) {
    App *app = lobby->app;
    const RoomView *view = lobby->view;
    LobbyNotices *told = &lobby->told;
    const bool stands =
        told->challenger != NONE && view->members[told->challenger].challenged == view->member;
    if (!stands) {
        told->challenger = room_challenger(view);
        told->answered = false;
        told->challenge_ms = app->now_ms;
    }
    if (told->challenger == NONE || told->answered || app->now_ms < told->challenge_ms ||
        room_is_in_own_match(view)) {
        return;
    }
    told->challenge_ms = app->now_ms + REMINDER_MS;
    mixer_play_cue(app->mixer, CUE_START);
    app_ignore_second_click(app);
    if (covered || lobby->dialog != LOBBY_NO_DIALOG) {
        app_toast(app, TOAST_GOOD, "%s challenges you! Go back to answer.",
                  view->members[told->challenger].names[0]);
    }
}

void lobby_list_challenge(Lobby *lobby, Ui *ui) {
    // The next space of a sentence would be the answer. Meanwhile the status line tells of it.
    if (ui_is_typing(ui) && lobby->message[0] != '\0') {
        return;
    }
    const int32_t member = lobby->told.challenger;
    const Message text =
        message_of("%s challenges you to a game of %s.%s", lobby->view->members[member].names[0],
                   lobby->view->state.settings.mode,
                   lobby->view->seats != 0 ? " You would both move to a free table." : "");
    const Answer answer = ui_ask(ui, "A challenge!", text.text, "Accept", "Decline");
    if (answer != ANSWER_NONE) {
        lobby->told.answered = true;
        lobby_request(
            lobby, (RoomRequest){.kind = answer == ANSWER_YES ? REQUEST_CHALLENGE : REQUEST_DECLINE,
                                 .member = member});
    }
}

// The lobby has it in its status line, and so has the result of the match that decided it.
static void follow_next_up(Lobby *lobby, bool covered) {
    App *app = lobby->app;
    const RoomView *view = lobby->view;
    LobbyNotices *told = &lobby->told;
    const bool waits = view->tournament.stage == TOURNAMENT_RUNNING && view->seats == 0 &&
                       room_view_entrant(view) != NONE;
    const Message next_up = waits ? room_view_next_up(view) : (Message){{0}};
    if (strcmp(next_up.text, told->next_up.text) != 0) {
        told->next_up = next_up;
        told->next_up_ms = waits && app->now_ms >= told->result_ms ? app->now_ms + SETTLED_MS : 0;
    }
    if (told->next_up_ms != 0 && app->now_ms >= told->next_up_ms) {
        told->next_up_ms = 0;
        if (covered) {
            app_toast(app, TOAST_INFO, "%s", next_up.text);
        }
    }
}

// True when the champion is due. That takes the place of a finished battle, and of no other screen.
static bool follow_tournament(Lobby *lobby, bool covered) {
    const RoomView *view = lobby->view;
    const Tournament *tournament = &view->tournament;
    LobbyNotices *told = &lobby->told;
    if (tournament->stage == TOURNAMENT_RUNNING && told->tournament != tournament->number) {
        told->tournament = tournament->number;
        lobby->planning = false;
        lobby->tab = lobby_home_tab(view);
    }
    // A newcomer is not greeted with the end of a tournament that they never saw.
    if (tournament->stage != TOURNAMENT_OVER || told->celebrated == tournament->number ||
        (told->tournament != tournament->number && room_view_entrant(view) == NONE)) {
        return false;
    }
    if (covered) {
        return !tournament->cut_short && lobby->app->now_ms >= told->result_ms &&
               strcmp(app_screen_name(lobby->app), "battle") == 0;
    }
    told->celebrated = tournament->number;
    if (tournament_champion(tournament) != NONE) {
        hall_show_champion(lobby);
    }
    return false;
}

bool lobby_follow_notices(Lobby *lobby, bool covered) {
    App *app = lobby->app;
    const RoomView *view = lobby->view;
    LobbyNotices *told = &lobby->told;
    if (view->refusal_count != told->refusals) {
        told->refusals = view->refusal_count;
        app_toast(app, TOAST_BAD, "%s", view->refusal.text);
    }
    // A watcher is called away at once from a match that goes on, but sees a result out.
    if (view->table.seats == 0 && view->table.outcome == OUTCOME_LEFT) {
        told->watched_ms = 0;
    } else if (view->table.seats == 0 && view->stage == ROOM_PLAYING) {
        told->watched_ms = app->now_ms + RESULT_MS;
    }
    if (room_is_in_own_match(view) ||
        (view->stage == ROOM_PLAYING && view->tournament.stage == TOURNAMENT_OVER &&
         view->seats == 0)) {
        told->result_ms = app->now_ms + RESULT_MS;
    }
    const bool called = follow_seat(lobby, covered);
    follow_countdown(lobby);
    follow_challenge(lobby, covered);
    follow_next_up(lobby, covered);
    return follow_tournament(lobby, covered) || called;
}
