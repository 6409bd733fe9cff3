export interface BodyPart {
  kind: "body" | "head" | "weakPoint";
  multiplier: number;
  /** Most heads double the critical multiplier. */
  doublesCrits: boolean;
}

export const BODY: BodyPart = { kind: "body", multiplier: 1, doublesCrits: false };
export const USUAL_HEAD: BodyPart = { kind: "head", multiplier: 3, doublesCrits: true };
