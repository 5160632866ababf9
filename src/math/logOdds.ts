export const logit = (share: number): number => Math.log(share / (1 - share));

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
