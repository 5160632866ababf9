import { exp, log } from './portable';

export const logit = (share: number): number => log(share / (1 - share));

export const logistic = (logOdds: number): number => 1 / (1 + exp(-logOdds));
