// Whether there is space in a room, and who is let in as what.
#include "server.h"

int32_t admission_players(const RoomServer *room) {
    int32_t count = 0;
    for (int32_t i = 0; i < room->member_count; i++) {
        count += room->members[i].people;
    }
    return count;
}

bool admission_has_space(const RoomServer *room) {
    const RoomTable *table = &room->tables[0];
    return room->settings.party ? admission_players(room) < ROOM_MAX_PLAYERS
                                : chairs_empty(table) > 0 && table->match == NULL;
}

bool admission_is_onlooker(const RoomServer *room, const Member *member) {
    return member->stage == MEMBER_IN && member != room->owner &&
           (room->settings.party ? member->people == 0 : member->table == NULL);
}

static int32_t count_onlookers(const RoomServer *room) {
    int32_t count = 0;
    for (int32_t i = 0; i < room->member_count; i++) {
        count += admission_is_onlooker(room, &room->members[i]) ? 1 : 0;
    }
    return count;
}

static int32_t most_people(const RoomServer *room, const Member *member) {
    if (room->settings.party) {
        return ROOM_MAX_PLAYERS - admission_players(room) + member->people;
    }
    const bool has_place = member->people > 0 || member_is_at_table(member);
    return has_place || admission_has_space(room) ? NET_MAX_PEOPLE : 0;
}

bool admission_follow_people(RoomServer *room, Member *member) {
    const int32_t wanted = member->choices.people;
    if (wanted == member->people || member_is_playing(member)) {
        return true;
    }
    const int32_t people = min_i32(wanted, most_people(room, member));
    if (people != member->people) {
        const bool is_new = member->people == 0;
        member->people = people;
        names_give(room, member, &member->choices);
        room_note_change(room);
        if (people == 0) {
            chairs_withdraw(room, member);
        } else if (is_new && !room->settings.party) {
            queue_welcome(room, member);
        }
    }
    return people == wanted;
}

static void admit(RoomServer *room, Member *member) {
    member_set_stage(room, member, MEMBER_IN);
    member->admitted_once = true;
    admission_follow_people(room, member);
    names_give(room, member, NULL);
    if (member->people > 0 && !member_is_host(room, member)) {
        chat_note(room, "%s joined.", member->names[0]);
        member->briefing.next_line = room->chat.count;
    } else if (!member_is_host(room, member)) {
        room_report(room, "%s came to watch.", member->names[0]);
    }
    if (member->people > 0) {
        queue_welcome(room, member);
    }
    room_note_change(room);
}

// Nothing has come from it since the applicant came, though not for long enough to give it up.
static bool may_be_gone(const RoomServer *room, const Member *member, const Member *applicant) {
    return member_silence_ms(room, member) >= ms_since(&room->time, applicant->since_us);
}

// Returns false while it is too soon to say whether a seat's holder is still there.
static bool free_a_seat(RoomServer *room, const Member *applicant) {
    RoomTable *table = &room->tables[0];
    bool sure = true;
    for (int32_t seat = 0; seat < table->seat_count && chairs_empty(table) == 0; seat++) {
        Member *holder = table->chairs[seat].member;
        if (holder == NULL || holder->is_bot || member_is_host(room, holder) ||
            match_has_started(table->match)) {
            continue;
        }
        if (member_silence_ms(room, holder) > SEAT_HELD_MS) {
            matches_call_off(room, table);
            member_drop(room, holder);
        }
        sure &= !may_be_gone(room, holder, applicant);
    }
    return sure || chairs_empty(table) > 0;
}

// Whoever comes to a party again without its journal, or at another computer, is known by its name.
// A running match is not handed over so, and nothing is on a server, where strangers meet.
static Member *find_former_self(RoomServer *room, const Member *applicant) {
    if (!room->settings.party || room->settings.dedicated || applicant->admitted_once) {
        return NULL;
    }
    Member *former = names_find_namesake(room, applicant);
    if (former == NULL || former->stage == MEMBER_GONE) {
        return former;
    }
    const bool only_watches = member_is_playing(former) && applicant->choices.people == 0;
    return only_watches || !may_be_gone(room, former, applicant) ? NULL : former;
}

static void take_over(RoomServer *room, Member *former, Member *applicant) {
    member_stand_up(former);
    former->has_said = false;
    former->choices = applicant->choices;
    former->delivered_lines = applicant->delivered_lines;
    former->key = applicant->key;
    applicant->stage = MEMBER_NONE;
    members_connect(room, applicant->connection, &former->key);
    applicant->connection = NULL;
    former->briefing = applicant->briefing;
    room_note_change(room);
}

// As a newcomer, one whose match still runs would be in a tournament twice.
static void claim_place(RoomServer *room, Member *former, Member *applicant) {
    if (former->stage == MEMBER_IN && member_silence_ms(room, former) <= SEAT_HELD_MS) {
        return;
    }
    if (member_is_playing(former)) {
        member_dismiss(room, applicant, DISMISS_IN_MATCH);
    } else {
        take_over(room, former, applicant);
    }
}

void admission_judge(RoomServer *room, Member *member) {
    const bool party = room->settings.party;
    const bool is_owed = member == room->owner || member_is_at_table(member);
    const bool plays = !is_owed && member->choices.people > 0;
    const bool watches = !is_owed && !plays;
    Member *former = find_former_self(room, member);
    if (member->removed) {
        member_dismiss(room, member, DISMISS_REMOVED);
    } else if (former != NULL) {
        claim_place(room, former, member);
    } else if (plays && !party && !free_a_seat(room, member)) {
        return;
    } else if (plays && !admission_has_space(room)) {
        member_dismiss(room, member, party ? DISMISS_ROOM_FULL : DISMISS_SEATS_TAKEN);
    } else if (watches && !room->settings.spectators_allowed) {
        member_dismiss(room, member, DISMISS_NO_SPECTATORS);
    } else if (watches && count_onlookers(room) >= NET_MAX_SPECTATORS) {
        member_dismiss(room, member, DISMISS_SPECTATORS_FULL);
    } else {
        admit(room, member);
    }
}
