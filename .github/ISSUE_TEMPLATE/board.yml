name: A report from a board
description: Tell us how the game does on your board, whether it works or not.
body:
  - type: markdown
    attributes:
      value: >-
        wordchip is tested on simulated boards, so a report that all is well helps as much as one of a fault.
  - type: input
    id: board
    attributes:
      label: The board
      description: Its name, and any version that is printed on it. For one that you wired, name its parts.
      placeholder: LilyGO TTGO T-Display V1.1, 16 MB
    validations:
      required: true
  - type: textarea
    id: seen
    attributes:
      label: What happened
      description: What you did, what you saw, and what you expected. A photo of the screen helps.
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The doctor's report
      description: >-
        Plug the board in, and run `wordchip doctor` or press "Test the board" on the install page.
        It changes no save, and prints no password. If it does not run, paste its error.
      render: text
    validations:
      required: true
  - type: input
    id: computer
    attributes:
      label: Your computer
      description: Its system, and the browser if you used the install page.
      placeholder: Windows 11, Chrome
