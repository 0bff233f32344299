- id: cajetac
  name: cajetac borrow lint
  description: Finds dangling borrows in the Cajeta files of a commit.
  entry: cajetac --lint=borrow -Werror --
  language: script
  files: \.cajeta$
  # One run analyses each project once, however many of its files changed.
  require_serial: true
