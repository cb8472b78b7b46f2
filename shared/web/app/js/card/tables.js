// Strategy `card`. A browser test holds these to what `solve mastermind --strategy card` plays.

export const OPENING = "5283";

/** The second guess, by the first one's hits and then its errors. */
export const SECOND_GUESSES = {
  plain: [
    ["7194", "4027", "2610", "6912", "2358"],
    ["7186", "6981", "6187", "0238"],
    ["6403", "4263", "2583"],
    ["0143"],
  ],
  low: [
    ["7609", "7504", "7514", "8347", "8325"],
    ["6214", "6241", "6129", "5832"],
    ["6087", "6412", "5382"],
    ["5439"],
  ],
  high: [
    ["1709", "2967", "1579", "2450", "2835"],
    ["3169", "2763", "2681", "2853"],
    ["4186", "3467", "2583"],
    ["2043"],
  ],
};
