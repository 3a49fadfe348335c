#include "profile/claim.h"

#include <stdlib.h>
#include <string.h>

#include "internal.h"
#include "os/folder.h"

static OsPath path_of(const Profile *profile, const char *name, const char *extension) {
    return profile_path(profile, message_of("%s.%s", name, extension).text);
}

void claim_drop(Claim *claim) {
    os_lock_release(claim->lock);
    free(claim->value);
    *claim = (Claim){0};
}

static bool take(Profile *profile, const char *name, const StoredKind *kind, Error *error) {
    Claim *claim = &profile->claim;
    const OsPath path = path_of(profile, name, "ini");
    *claim = (Claim){.name = name, .kind = kind, .value = malloc(kind->size)};
    if (claim->value == NULL) {
        return error_set(error, "out of memory");
    }
    os_folder_make(profile->folder.text, NULL);
    if (os_lock_take(path_of(profile, name, "lock").text, 0, &claim->lock, NULL) == OS_BUSY) {
        return error_set(error, "Your %s is open in another copy of the game.", name);
    }
    Error fault;
    if (!stored_peek(kind, path.text, claim->value, &fault)) {
        return error_set(error, "%s. The file is left alone.", fault.message);
    }
    stored_load(profile, kind, path.text, claim->value);
    return true;
}

void *profile_claim(Profile *profile, const char *name, const StoredKind *kind, Error *error) {
    Claim *claim = &profile->claim;
    if (claim->lent) {
        error_set(error, "Your %s is open already.", claim->name);
        return NULL;
    }
    if (claim->value == NULL && !take(profile, name, kind, error)) {
        claim_drop(claim);
        return NULL;
    }
    claim->lent = true;
    return claim->value;
}

bool claim_save(Profile *profile) {
    Claim *claim = &profile->claim;
    const bool saved = stored_save(profile, claim->kind, path_of(profile, claim->name, "ini").text,
                                   claim->value, claim->value, &claim->cause);
    claim->unsaved = !saved;
    if (saved && !claim->lent) {
        claim_drop(claim);
    }
    return saved;
}

void profile_release_claim(Profile *profile) {
    profile->claim.lent = false;
    if (!profile->claim.unsaved) {
        claim_drop(&profile->claim);
    }
}

void profile_peek(const Profile *profile, const char *name, const StoredKind *kind, void *value) {
    if (profile->claim.value != NULL) {
        memcpy(value, profile->claim.value, kind->size);
    } else {
        stored_peek(kind, path_of(profile, name, "ini").text, value, NULL);
    }
}
