// Keeps a running match's log on disk, in the profile's library. When a write fails, the profile
// gets one warning, the match goes on, and the file catches up when it can.
#ifndef PROFILE_RECORDER_H
#define PROFILE_RECORDER_H

#include "profile/profile.h"
#include "replay/log.h"

enum {
    MAX_WAITING_REPLAYS = 32 // finished and not on disk; a further one is lost, with a warning
};

typedef struct Recorder Recorder;

// Starts a new file and writes the log so far. An offline match, other than a puzzle or the
// tutorial, becomes the one that Continue offers until it ends. `profile` and `log` must outlive
// the recorder. Returns NULL when memory runs out; the functions below take NULL.
Recorder *recorder_start(Profile *profile, const LogHeader *header, const MatchLog *log);

// The same for a match that was opened from `path` (Continue or a rejoin): it goes on in that
// file, or in a new one if another copy of the game is writing there.
Recorder *recorder_resume(Profile *profile, const LogHeader *header, const MatchLog *log,
                          const char *path);

// Call after each frame's ticks. It costs nothing unless the log has changed, and it follows a
// rewind.
void recorder_update(Recorder *recorder);

// Writes the rest, up to `state` exactly, and ends the use of the recorder and the log. What cannot
// be written stays with the profile, for profile_retry.
void recorder_finish(Recorder *recorder, const SimState *state);

// The library's file of this match, however far that goes. Empty if there is none.
OsPath profile_find_replay(const Profile *profile, const LogHeader *header, const MatchLog *log);

// For a match that has stopped and was not recorded as it ran. One that is in the library already
// is completed and not written again. Returns its file, which is empty if none could be written.
OsPath profile_keep_replay(Profile *profile, const LogHeader *header, const MatchLog *log,
                           const SimState *state);

// Writes the log so far to a new file and waits for the disk, or else leaves no file.
bool profile_store_log(const Profile *profile, const LogHeader *header, const MatchLog *log,
                       OsPath *path, Error *error);

// Every member's log is the same, so which seat was this player's is noted beside the file.
void recorder_note_seat(Recorder *recorder, int32_t seat);

// NULL when nothing could be written.
const char *recorder_path(const Recorder *recorder);

// Whether an unfinished match with this header can be taken up again from its file.
bool recorder_can_continue(const LogHeader *header);

// The file of the offline match that was left unfinished, if there is one. Read it and pass its
// bytes to match_open.
bool profile_find_continue(Profile *profile, char path[PROFILE_PATH_SIZE]);

#endif
